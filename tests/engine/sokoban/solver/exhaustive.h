/* Small random levels, and the truth about them from a search that knows only the rules. */
#ifndef ENGINE_SOKOBAN_SOLVER_EXHAUSTIVE_H
#define ENGINE_SOKOBAN_SOLVER_EXHAUSTIVE_H

#include <gridplay/sokoban.h>

/* Playable, with up to five boxes. Most are made by pulling, so that about half can be solved. */
gp_grid *random_level(uint64_t seed);

/* The fewest moves, or with `free_walks` the fewest pushes. -1 if there is no solution. */
int exhaustive_optimum(const gp_grid *level, bool free_walks);

#endif
