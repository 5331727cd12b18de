/* The plainest successors: the cells one step away. */
#include "engine/path/search/state.h"

/* IDA* goes depth first, so it may come to a cell the long way round before it tries the short
 * one. The label that the last round left there tells it not to bother. */
static bool did_better_last_round(const gp_search *search, node_label label, path_cost g)
{
    return search->round > 0 && !is_reached(search, label) &&
           label >= search->epoch - LABEL_EPOCH && label_g(label) < g;
}

static bool takes_path(const gp_search *search, const search_side *side, uint32_t cell, path_cost g)
{
    const node_label label = side->labels[cell];
    switch (side->frontier.order) {
    case ORDER_OLDEST: /* breadth first keeps the first path that it finds */
        return !is_reached(search, label);
    case ORDER_NEWEST: /* depth first keeps the latest */
        return !is_visited(search, label);
    default:
        return improves(search, side, cell, g) && !did_better_last_round(search, label, g);
    }
}

void gp_expand_neighbours(gp_search *search, search_side *side, uint32_t node, path_cost g)
{
    const search_board *board = &search->board;
    const gp_point here = board_point(board, node);
    for (unsigned moves = board_moves(board, node); moves != 0; moves &= moves - 1) {
        const direction way = (direction)bits_lowest(moves);
        const uint32_t cell = node + board->offsets[way];
        /* A step pays for the cell that it enters, which going backward is this one. */
        const path_cost weight = board->weights[side->backward ? node : cell];
        const path_cost cell_g = g + weight * step_cost(way);
        if (takes_path(search, side, cell, cell_g)) {
            const gp_point there = point_along(here, way, 1);
            const path_cost f =
                (search->method->counts_g ? cell_g : 0) + estimate(search, side, there);
            /* All that is within IDA*'s bound ties, and so comes out newest first. */
            reach(search, side, cell, node, cell_g, f > search->bound ? f : search->bound);
        }
    }
}
