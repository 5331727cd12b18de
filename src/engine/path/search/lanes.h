/* How far can one go in a straight line before something of interest? There is a bit for every
 * cell in each of the four straight directions, set where a run that way must stop. Each
 * direction's bits lie in its order of travel, so one load looks 56 cells ahead. */
#ifndef ENGINE_PATH_SEARCH_LANES_H
#define ENGINE_PATH_SEARCH_LANES_H

#include "engine/path/search/board.h"

enum { STRAIGHT_WAYS = 4 };

/* Whether a run going `way` stops on an open cell with this board_pattern. Walls stop all. */
typedef bool stop_rule(unsigned pattern, direction way);

typedef struct {
    uint8_t *bits;
    int origin[STRAIGHT_WAYS];     /* the bit for 0,0 */
    gp_point pitch[STRAIGHT_WAYS]; /* how many bits further for each step in x and in y */
    uint8_t stops[512];            /* the rule as a table: a bit for each way, by pattern */
} search_lanes;

/* Starts as all wall. */
bool gp_lanes_init(search_lanes *lanes, const search_board *board, stop_rule *rule,
                   gp_error *error);

/* Catches up with the board. A cell's bits depend on its eight neighbours too. */
void gp_lanes_refresh_row(search_lanes *lanes, const search_board *board, int y);
void gp_lanes_refresh_cell(search_lanes *lanes, const search_board *board, gp_point cell);

/* Makes every run stop at `cell` until it is refreshed, so that none has to watch for the goal. */
void gp_lanes_stop_at(search_lanes *lanes, gp_point cell);

static inline int lane_shift(const search_lanes *lanes, direction way, gp_point step)
{
    return step.x * lanes->pitch[way].x + step.y * lanes->pitch[way].y;
}

static inline uint32_t lane_place(const search_lanes *lanes, direction way, gp_point cell)
{
    return (uint32_t)(lanes->origin[way] + lane_shift(lanes, way, cell));
}

/* The steps from a place to the next stop after it. */
static inline int lane_run(const search_lanes *lanes, uint32_t place)
{
    for (int steps = 1;; steps += BITS_WINDOW) {
        const uint64_t ahead = bits_from(lanes->bits, place + (uint32_t)steps);
        if (ahead != 0) {
            return steps + bits_lowest(ahead);
        }
    }
}

/* A cell on the way from the node being expanded. */
typedef struct {
    gp_point point;
    uint32_t cell;
    path_cost g;
} position;

static inline position advance(const search_board *board, position from, direction way, int steps)
{
    return (position){point_along(from.point, way, steps),
                      from.cell + (uint32_t)steps * board->offsets[way],
                      from.g + steps * step_cost(way)};
}

/* A sweep goes a step at a time, and from each cell a run branches off in two directions. This
 * has a bit for each way that sweeps go: the diagonals, or else up and down. */
static inline unsigned board_sweeps(const search_board *board)
{
    return board->diagonal == GP_DIAGONAL_NEVER ? 1U << NORTH | 1U << SOUTH : 0xfU << SOUTH_EAST;
}

static inline direction first_branch(direction sweep)
{
    return is_diagonal(sweep) ? (direction)(sweep - SOUTH_EAST) : WEST;
}

static inline direction second_branch(direction sweep)
{
    return is_diagonal(sweep) ? turn_right(first_branch(sweep)) : EAST;
}

#endif
