/* The subcommands, each in the file of its name. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/command.h"

extern const command PATH_COMMAND;
extern const command MAZE_COMMAND;
extern const command SOKOBAN_COMMAND;
extern const command MINES_COMMAND;

#endif
