/* Plain, slow and separate from the engine: what the searches are held to. */
#ifndef ENGINE_PATH_SEARCH_REFERENCE_H
#define ENGINE_PATH_SEARCH_REFERENCE_H

#include "engine/core/random.h"

#include <gridplay/search.h>

/* Scattered walls and blocks, of a density and a size that vary from call to call. One in three
 * has a side near 64 or 128, where words end. The caller frees it. */
gp_grid *reference_grid(gp_random *random, bool weighted);

/* Any cell, though seldom a wall. */
gp_point reference_cell(gp_random *random, const gp_grid *grid);

/* What the step costs, or INFINITY if it is not one that the rule allows. */
double reference_step(const gp_grid *grid, gp_diagonal rule, gp_point from, gp_point to);

/* The least cost of each cell, or with `hops` the fewest steps; INFINITY where there is no path.
 * The caller frees them. */
double *reference_costs(const gp_grid *grid, gp_diagonal rule, gp_point from, bool hops);

/* Whether the line between the centres of two cells keeps out of walls and forbidden corners. */
bool reference_sees(const gp_grid *grid, gp_diagonal rule, gp_point from, gp_point to);

#endif
