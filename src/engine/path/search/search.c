/* The one search loop: take the next node off the frontier, stop if it is the goal, and otherwise
 * offer paths to its successors. Each algorithm is a frontier order and a kind of successor. */
#include "engine/core/error.h"
#include "engine/path/search/subgoal.h"

#include <string.h>

/* IDA* repeats all its work in every round, and a grid can need thousands of rounds. Past either
 * of these it goes on from the cells that the last round cut off, which takes as long as A*. */
enum { DEEPENING_EXPANSIONS = 1000000, DEEPENING_ROUNDS = 4000 };

void gp_search_forget(gp_search *search)
{
    /* Once in tens of thousands of queries, the epochs run low and the labels do need clearing. */
    if (search->epoch > UINT64_MAX - 2 * (node_label)DEEPENING_ROUNDS * LABEL_EPOCH) {
        for (int i = 0; i < (search->options.bidirectional ? 2 : 1); i++) {
            memset(search->sides[i].labels, 0, search->board.size * sizeof(node_label));
        }
        search->epoch = 0;
    }
    search->epoch += LABEL_EPOCH;
    search->method = gp_method_of(search->options.algorithm);
    search->status = GP_SEARCH_NO_PATH;
    search->expanded = 0;
    search->bound = 0;
    search->round = 0;
    search->deepening = false;
}

static void plant_root(gp_search *search, search_side *side, gp_point root, gp_point target)
{
    const uint32_t node = node_at(search, root);
    gp_frontier_reset(&side->frontier, search->method->order);
    side->target = target;
    side->labels[node] = label_of(search->epoch, 0);
    side->parents[node] = NO_NODE;
    side->next = (frontier_entry){estimate(search, side, root), node};
}

/* Sets out from the start, as if nothing had been reached. */
static void set_out(gp_search *search)
{
    search->epoch += LABEL_EPOCH;
    search->goal = node_at(search, search->to);
    search->end_cost = COST_MAX;
    search->side = &search->sides[0];
    search->turn_left = 1;
    plant_root(search, &search->sides[0], search->from, search->to);
    if (search->two_way) {
        plant_root(search, &search->sides[1], search->to, search->from);
    }
    search->status = GP_SEARCH_RUNNING;
}

/* Has Dijkstra's algorithm visit all that is in reach. */
static void set_out_everywhere(gp_search *search)
{
    search->method = gp_method_of(GP_DIJKSTRA);
    search->heuristic = (metric){0};
    search->two_way = false;
    set_out(search);
    search->goal = NO_NODE;
}

void gp_search_explore(gp_search *search, gp_point from)
{
    gp_search_forget(search);
    search->from = search->to = from;
    set_out_everywhere(search);
}

/* Whether, if there is no path, the algorithm will have visited every cell in reach. */
static bool covers_ground(const gp_search *search)
{
    return !search->method->skips && !search->two_way;
}

bool gp_search_start(gp_search *search, gp_point from, gp_point to, gp_error *error)
{
    const search_board *board = &search->board;
    gp_search_prepare(search, SIZE_MAX);
    gp_search_forget(search);
    if (search->stage == OUT_OF_MEMORY) {
        return gp_fail(error, GP_ERROR_MEMORY, "out of memory");
    }
    if (search->stage == REFUSED) {
        return gp_fail(error, GP_ERROR_REQUEST, "the search has no grid that it can serve");
    }
    if (!board_contains(board, from) || !board_contains(board, to)) {
        const gp_point stray = board_contains(board, from) ? to : from;
        return gp_fail(error, GP_ERROR_REQUEST,
                       "%d,%d is off the map, which runs from 0,0 to %d,%d", stray.x, stray.y,
                       board->width - 1, board->height - 1);
    }
    search->from = from;
    search->to = to;
    search->two_way = search->options.bidirectional;
    search->heuristic = search->method->counts_h ? search->chosen_heuristic : (metric){0};
    const bool goal_is_open = board_is_open(board, board_cell(board, to));
    if (!board_is_open(board, board_cell(board, from)) ||
        !(goal_is_open || search->options.nearest)) {
        return true;
    }
    if (goal_is_open || covers_ground(search)) {
        set_out(search);
    } else {
        set_out_everywhere(search);
    }
    if (search->options.algorithm == GP_IDASTAR) {
        search->bound = search->side->next.key;
        search->deepening = true;
    }
    return true;
}

/* A node that was offered a better path is on the frontier twice; the worse entry is dropped. */
static void choose_next(const gp_search *search, search_side *side)
{
    do {
        side->next = frontier_pop(&side->frontier);
    } while (is_visited(search, side->labels[side->next.node]));
}

/* IDA*'s round is over once nothing within the bound is left. The next allows just enough more. */
static void deepen(gp_search *search)
{
    if (search->expanded < DEEPENING_EXPANSIONS && search->round < DEEPENING_ROUNDS) {
        search->bound = search->side->next.key;
        search->round++;
        set_out(search);
    } else {
        search->bound = 0;
        search->deepening = false;
    }
}

/* Keeps the visited cell that is nearest the goal as the crow flies, and of those the cheapest. */
static void note_if_nearest(gp_search *search, uint32_t node, path_cost g)
{
    const path_cost gap = crow_distance(board_point(&search->board, node), search->to);
    if (search->end_cost == COST_MAX || gap < search->end_gap ||
        (gap == search->end_gap && g < search->end_cost)) {
        search->end = node;
        search->end_cost = g;
        search->end_gap = gap;
    }
}

static void run_dry(gp_search *search)
{
    if (!search->options.nearest) {
        search->status = GP_SEARCH_NO_PATH;
    } else if (covers_ground(search)) {
        search->status = GP_SEARCH_NEAREST;
    } else {
        set_out_everywhere(search);
    }
}

/* The first meeting of the two sides need not lie on a shortest path. This says whether what
 * is left on the frontiers could still make a better one. */
static bool may_meet_better(const gp_search *search)
{
    const path_cost forward = search->sides[0].next.key;
    const path_cost backward = search->sides[1].next.key;
    switch (search->options.algorithm) {
    case GP_DIJKSTRA:
        return forward + backward < search->end_cost;
    case GP_ASTAR:
        return forward < search->end_cost && backward < search->end_cost;
    default:
        return search->end_cost == COST_MAX;
    }
}

/* Follows the expansion of `node` in a bidirectional search. */
static void take_turns(gp_search *search, uint32_t node, path_cost g)
{
    search_side *other = &search->sides[!search->side->backward];
    const node_label there = other->labels[node];
    if (is_reached(search, there) && g + label_g(there) < search->end_cost) {
        search->end = node;
        search->end_cost = g + label_g(there);
    }
    const bool dry = search->side->next.node == NO_NODE;
    if (dry && search->end_cost == COST_MAX) {
        run_dry(search);
    } else if (dry || !may_meet_better(search)) {
        search->status = GP_SEARCH_FOUND;
    } else if (--search->turn_left == 0) {
        /* Breadth first takes a whole layer a turn, so its first meeting has the fewest steps. */
        search->side = other;
        search->turn_left = 1 + other->frontier.line_end - other->frontier.line_first;
    }
}

static void expand_next(gp_search *search)
{
    search_side *side = search->side;
    const uint32_t node = side->next.node;
    const path_cost g = label_g(side->labels[node]);
    side->labels[node] |= LABEL_VISITED;
    search->expanded++;

    /* Only now is the path to the goal sure to be the best: one merely offered may be beaten. */
    if (node == search->goal && !search->two_way) {
        search->end = node;
        search->status = GP_SEARCH_FOUND;
        return;
    }
    search->method->expand(search, side, node, g);
    choose_next(search, side);

    if (search->options.nearest && covers_ground(search)) {
        note_if_nearest(search, node, g);
    }
    if (side->frontier.out_of_memory) {
        search->status = GP_SEARCH_FAILED;
    } else if (search->two_way) {
        take_turns(search, node, g);
    } else if (side->next.node == NO_NODE) {
        run_dry(search);
    } else if (search->deepening && side->next.key > search->bound) {
        deepen(search);
    }
}

void gp_search_expand(gp_search *search, size_t budget)
{
    for (; budget > 0 && search->status == GP_SEARCH_RUNNING; budget--) {
        expand_next(search);
    }
}

gp_search_status gp_search_step(gp_search *search, size_t budget, gp_error *error)
{
    if (search->stage != PREPARED) {
        return GP_SEARCH_NO_PATH; /* there is no query yet */
    }
    gp_search_expand(search, budget);
    if (search->status == GP_SEARCH_FAILED) {
        gp_fail(error, GP_ERROR_MEMORY, "out of memory");
    }
    return search->status;
}
