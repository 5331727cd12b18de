#include "cli/commands.h"

static const option OPTIONS[] = {{0}};

static exit_code run(const arguments *given)
{
    return report("%s is not built yet", given->command->name);
}

const command MAZE_COMMAND = {"maze", "", "", "", OPTIONS, 0, run};
