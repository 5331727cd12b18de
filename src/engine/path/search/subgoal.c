#include "engine/path/search/subgoal.h"

#include "engine/core/memory.h"

#include <limits.h>

bool gp_is_subgoal(unsigned pattern, direction way)
{
    (void)way;
    for (direction corner = SOUTH_EAST; corner < DIRECTIONS; corner++) {
        const gp_point step = STEPS[corner];
        if (!pattern_is_open(pattern, step.x, step.y) && pattern_is_open(pattern, step.x, 0) &&
            pattern_is_open(pattern, 0, step.y)) {
            return true;
        }
    }
    return false;
}

/* Gathers the links of one cell. */
typedef struct {
    const gp_search *search;
    subgoal_link *links;
    size_t count;
} link_finder;

static inline void link_to(link_finder *finder, uint32_t cell, path_cost cost)
{
    finder->links[finder->count++] =
        (subgoal_link){finder->search->graph->node_at[cell], (uint32_t)cost};
}

/* Looks from `at` for a subgoal within `limit` steps, and returns the steps that are clear. */
static inline int look(link_finder *finder, position at, direction way, int limit)
{
    const gp_search *search = finder->search;
    const int steps = lane_run(&search->lanes, lane_place(&search->lanes, way, at.point));
    if (steps > limit) {
        return limit;
    }
    const position end = advance(&search->board, at, way, steps);
    if (board_is_open(&search->board, end.cell)) {
        link_to(finder, end.cell, end.g);
    }
    return steps - 1;
}

/* Sweeps as jump.c does, but no look goes further than the one before it. Whatever lies beyond
 * is as near by way of the subgoal or corner that cut that one short, and needs no link. */
static void sweep(link_finder *finder, position at, direction way, const int *clear)
{
    const search_board *board = &finder->search->board;
    const search_lanes *lanes = &finder->search->lanes;
    int first_limit = clear[first_branch(way)];
    int second_limit = clear[second_branch(way)];
    while (board_moves(board, at.cell) >> way & 1) {
        at = advance(board, at, way, 1);
        if (bits_test(lanes->bits, lane_place(lanes, EAST, at.point))) {
            link_to(finder, at.cell, at.g);
            return;
        }
        first_limit = look(finder, at, first_branch(way), first_limit);
        second_limit = look(finder, at, second_branch(way), second_limit);
    }
}

static size_t find_links(const gp_search *search, gp_point point, subgoal_link *links)
{
    const search_board *board = &search->board;
    const position origin = {point, board_cell(board, point), 0};
    link_finder finder = {search, links, 0};
    int clear[STRAIGHT_WAYS] = {0};
    for (direction way = EAST; way <= NORTH; way++) {
        if ((board_sweeps(board) >> way & 1) == 0) {
            clear[way] = look(&finder, origin, way, INT_MAX);
        }
    }
    for (unsigned sweeps = board_sweeps(board); sweeps != 0; sweeps &= sweeps - 1) {
        sweep(&finder, origin, (direction)bits_lowest(sweeps), clear);
    }
    return finder.count;
}

/* Each step of a sweep can find two. */
static size_t most_links(const search_board *board)
{
    return 4 * (size_t)(board->width + board->height) + DIRECTIONS;
}

static bool number_subgoals(const gp_search *search, subgoal_graph *graph, gp_error *error)
{
    const search_board *board = &search->board;
    graph->node_count = FIRST_SUBGOAL;
    for (int y = 0; y < board->height; y++) {
        for (gp_point point = {0, y}; point.x < board->width; point.x++) {
            const uint32_t cell = board_cell(board, point);
            if (board_is_open(board, cell) &&
                bits_test(search->lanes.bits, lane_place(&search->lanes, EAST, point))) {
                graph->node_at[cell] = graph->node_count++;
            }
        }
    }
    graph->nodes = gp_allocate(graph->node_count + 1, sizeof *graph->nodes, error);
    for (uint32_t cell = 0; graph->nodes != NULL && cell < board->size; cell++) {
        if (graph->node_at[cell] != NO_NODE) {
            graph->nodes[graph->node_at[cell]].point = board_point(board, cell);
        }
    }
    return graph->nodes != NULL;
}

static bool link_subgoals(const gp_search *search, subgoal_graph *graph, gp_error *error)
{
    size_t count = 0;
    size_t capacity = 0;
    for (uint32_t node = FIRST_SUBGOAL; node < graph->node_count; node++) {
        subgoal_link *links = gp_reserve(graph->links, &capacity,
                                         count + most_links(&search->board), sizeof *links, error);
        if (links == NULL) {
            return false;
        }
        graph->links = links;
        count += find_links(search, graph->nodes[node].point, links + count);
        graph->nodes[node + 1].first_link = (uint32_t)count;
    }
    return true;
}

bool gp_subgoals_build(gp_search *search, gp_error *error)
{
    gp_subgoals_free(search->graph);
    subgoal_graph *graph = gp_allocate(1, sizeof *graph, error);
    search->graph = graph;
    if (graph == NULL) {
        return false;
    }
    graph->node_at = gp_allocate(search->board.size, sizeof *graph->node_at, error);
    graph->start_links = gp_allocate(most_links(&search->board), sizeof(subgoal_link), error);
    graph->goal_links = gp_allocate(most_links(&search->board), sizeof(subgoal_link), error);
    return graph->node_at != NULL && graph->start_links != NULL && graph->goal_links != NULL &&
           number_subgoals(search, graph, error) && link_subgoals(search, graph, error) &&
           gp_landmarks_place(search, error);
}

void gp_subgoals_free(subgoal_graph *graph)
{
    if (graph != NULL) {
        free(graph->node_at);
        free(graph->nodes);
        free(graph->links);
        free(graph->start_links);
        free(graph->goal_links);
        free(graph->landmark_distances);
        free(graph);
    }
}

static bool add_end(gp_search *search, uint32_t node, gp_point point)
{
    uint32_t *there = &search->graph->node_at[board_cell(&search->board, point)];
    search->graph->nodes[node].point = point;
    if (*there == NO_NODE) {
        *there = node;
    }
    return *there == node;
}

void gp_subgoals_attach(gp_search *search)
{
    subgoal_graph *graph = search->graph;
    if (add_end(search, NODE_GOAL, search->to)) {
        graph->goal_link_count = find_links(search, search->to, graph->goal_links);
        for (size_t i = 0; i < graph->goal_link_count; i++) {
            graph->nodes[graph->goal_links[i].node].to_goal = graph->goal_links[i].cost;
        }
        gp_landmarks_locate(graph, NODE_GOAL, graph->goal_links, graph->goal_link_count);
    }
    if (add_end(search, NODE_START, search->from)) {
        graph->start_link_count = find_links(search, search->from, graph->start_links);
        gp_landmarks_locate(graph, NODE_START, graph->start_links, graph->start_link_count);
    }
}

void gp_subgoals_detach(gp_search *search)
{
    subgoal_graph *graph = search->graph;
    for (uint32_t node = NODE_START; node <= NODE_GOAL; node++) {
        uint32_t *there = &graph->node_at[board_cell(&search->board, graph->nodes[node].point)];
        *there = *there == node ? NO_NODE : *there;
    }
    for (; graph->goal_link_count > 0; graph->goal_link_count--) {
        graph->nodes[graph->goal_links[graph->goal_link_count - 1].node].to_goal = 0;
    }
}

static inline void offer(gp_search *search, uint32_t parent, uint32_t node, path_cost g)
{
    if (improves(search, search->sides, node, g)) {
        reach(search, search->sides, node, parent, g, g + subgoal_estimate(search, node));
    }
}

void gp_expand_subgoals(gp_search *search, search_side *side, uint32_t node, path_cost g)
{
    (void)side;
    const subgoal_graph *graph = search->graph;
    const subgoal_node *here = &graph->nodes[node];
    const subgoal_link *links =
        node == NODE_START ? graph->start_links : graph->links + here->first_link;
    const size_t count =
        node == NODE_START ? graph->start_link_count : here[1].first_link - here->first_link;
    for (size_t i = 0; i < count; i++) {
        offer(search, node, links[i].node, g + links[i].cost);
    }
    if (here->to_goal != 0) {
        offer(search, node, NODE_GOAL, g + here->to_goal);
    }
}
