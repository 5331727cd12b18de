/* How the editor and the path screen offer the generators. */
#ifndef SCREENS_PATH_MAZES_H
#define SCREENS_PATH_MAZES_H

#include <gridplay/maze.h>

/* A few words on what a gp_maze_style makes. */
const char *maze_summary(int style);

/* A new seed, short enough to note down for `gridplay maze`. */
int maze_fresh_seed(void);

#endif
