/* One search as something that can be wound to any step.
 *
 * A search only goes forward, but the same query always takes the same steps. So a runner first
 * runs it to the end, which tells its length, time and route, and goes back by starting again. */
#ifndef SCREENS_PATH_RUNNER_H
#define SCREENS_PATH_RUNNER_H

#include "ui/viewport.h"

#include <gridplay/search.h>

/* What every runner of a race has in common. */
typedef struct {
    gp_grid *grid;
    gp_point from;
    gp_point to;
} course;

typedef struct {
    const course *course;
    gp_algorithm algorithm;
    gp_search *search;
    gp_grid *overlay; /* marks the jumps made so far, and what is traced of the route */
    bool overlaid;
    bool started; /* false while the search is still preparing */

    gp_search_status outcome; /* GP_SEARCH_RUNNING until the first run has ended */
    size_t total;             /* cells expanded in all */
    double seconds;
    double cost;
    gp_point *route; /* every cell, from the start */
    size_t route_length;
    size_t traced; /* how much of it shows, from the goal */
} runner;

/* Fails if the algorithm cannot serve this grid with these options. Free it either way. */
bool runner_init(runner *self, const gp_grid *grid, const gp_search_options *options,
                 gp_error *error);
void runner_free(runner *self);

/* Forgets all that it knew. The course must outlast the runner. */
void runner_begin(runner *self, const course *ground);

/* Each works until the clock reads `deadline`, and returns whether it got there. */
bool runner_scout(runner *self, double deadline);
bool runner_seek(runner *self, size_t step, double deadline);

size_t runner_step(const runner *self);
bool runner_scouted(const runner *self);
bool runner_finished(const runner *self);

/* Shows this many more cells of a finished runner's route, and returns whether any are left. */
bool runner_trace(runner *self, size_t cells);

void runner_draw(const runner *self, viewport *view, canvas *page, rect area);

#endif
