/* Jump point search (Harabor and Grastien, 2011 and 2014).
 *
 * Open ground holds a great many equally short paths. Of these, keep only the one that makes its
 * diagonal steps as early as it can. Such a path is a sweep along a diagonal and then a straight
 * run, and it has cause to turn again only just after passing the corner of a wall. Those cells,
 * the jump points, are all that go on the frontier.
 *
 * With four-way moves, the sweeps are vertical and the runs horizontal. */
#include "engine/path/search/state.h"

/* Whether a run going `way` has just passed a wall on the given side of it. */
static bool opens_beside(unsigned pattern, direction way, direction side)
{
    const gp_point beside = STEPS[side];
    return pattern_is_open(pattern, beside.x, beside.y) &&
           !pattern_is_open(pattern, beside.x - STEPS[way].x, beside.y - STEPS[way].y);
}

bool gp_is_jump_point(unsigned pattern, direction way)
{
    return opens_beside(pattern, way, turn_left(way)) ||
           opens_beside(pattern, way, turn_right(way));
}

static inline void offer(gp_search *search, uint32_t parent, position at)
{
    search_side *side = search->sides;
    if (improves(search, side, at.cell, at.g)) {
        reach(search, side, at.cell, parent, at.g, at.g + estimate(search, side, at.point));
    }
}

/* A run ends on a jump point, on the goal or in a wall. */
static inline void run(gp_search *search, uint32_t parent, position from, direction way)
{
    const int steps = lane_run(&search->lanes, lane_place(&search->lanes, way, from.point));
    const position end = advance(&search->board, from, way, steps);
    if (board_is_open(&search->board, end.cell)) {
        offer(search, parent, end);
    }
}

static void sweep(gp_search *search, uint32_t parent, position at, direction way)
{
    const search_board *board = &search->board;
    while (board_moves(board, at.cell) >> way & 1) {
        at = advance(board, at, way, 1);
        if (at.cell == search->goal) {
            offer(search, parent, at);
            return;
        }
        run(search, parent, at, first_branch(way));
        run(search, parent, at, second_branch(way));
    }
}

/* Every jump ends with a straight run. */
static direction arrival(const search_board *board, gp_point parent, gp_point here)
{
    const int dx = here.x - parent.x;
    const int dy = here.y - parent.y;
    if (board->diagonal == GP_DIAGONAL_NEVER || abs(dx) > abs(dy)) {
        return dx > 0 ? EAST : WEST;
    }
    return dy > 0 ? SOUTH : NORTH;
}

/* A bit for each direction that is worth taking from a jump point. */
static unsigned onward_ways(unsigned pattern, direction way)
{
    unsigned ways = 1U << way;
    if (opens_beside(pattern, way, turn_left(way))) {
        ways |= 1U << turn_left(way) | 1U << (SOUTH_EAST + turn_left(way));
    }
    if (opens_beside(pattern, way, turn_right(way))) {
        ways |= 1U << turn_right(way) | 1U << (SOUTH_EAST + way);
    }
    return ways;
}

void gp_expand_jumps(gp_search *search, search_side *side, uint32_t node, path_cost g)
{
    const search_board *board = &search->board;
    const position here = {board_point(board, node), node, g};
    const unsigned pattern = board_pattern(board, node);
    unsigned ways = board->moves[pattern];
    if (side->parents[node] != NO_NODE) {
        const gp_point parent = board_point(board, side->parents[node]);
        ways &= onward_ways(pattern, arrival(board, parent, here.point));
    }
    for (unsigned runs = ways & ~board_sweeps(board); runs != 0; runs &= runs - 1) {
        run(search, node, here, (direction)bits_lowest(runs));
    }
    for (unsigned sweeps = ways & board_sweeps(board); sweeps != 0; sweeps &= sweeps - 1) {
        sweep(search, node, here, (direction)bits_lowest(sweeps));
    }
}
