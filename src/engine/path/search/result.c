/* What a caller can ask of a search: its route, and what it knows of each cell. */
#include "engine/path/search/state.h"

size_t gp_search_expanded(const gp_search *search)
{
    return search->expanded;
}

static bool has_route(const gp_search *search)
{
    return search->status == GP_SEARCH_FOUND || search->status == GP_SEARCH_NEAREST;
}

double gp_search_cost(const gp_search *search)
{
    if (!has_route(search)) {
        return 0;
    }
    const path_cost onward = search->two_way ? label_g(search->sides[1].labels[search->end]) : 0;
    return cost_in_steps(label_g(search->sides[0].labels[search->end]) + onward);
}

/* Writes cells at places that count up or down, dropping those that there is no room for. */
typedef struct {
    gp_point *cells;
    size_t capacity;
    size_t place;
    int stride;
} route_writer;

static void write_cell(route_writer *writer, gp_point cell)
{
    writer->place += (size_t)writer->stride;
    if (writer->place < writer->capacity) {
        writer->cells[writer->place] = cell;
    }
}

/* Follows the parents from the route's end to this side's root, and counts the cells passed. */
static size_t trace(const gp_search *search, const search_side *side, route_writer writer)
{
    size_t count = 0;
    for (uint32_t node = side->parents[search->end]; node != NO_NODE; node = side->parents[node]) {
        write_cell(&writer, board_point(&search->board, node));
        count++;
    }
    return count;
}

size_t gp_search_route(const gp_search *search, gp_point *cells, size_t capacity)
{
    if (!has_route(search)) {
        return 0;
    }
    const size_t before = trace(search, &search->sides[0], (route_writer){0});
    if (before < capacity) {
        cells[before] = board_point(&search->board, search->end);
    }
    if (capacity > 0) {
        trace(search, &search->sides[0], (route_writer){cells, capacity, before, -1});
    }
    const route_writer onward = {cells, capacity, before, 1};
    return before + 1 + (search->two_way ? trace(search, &search->sides[1], onward) : 0);
}

/* The side with most to say about a node: one that has visited it, else one that has reached it. */
static const search_side *side_of(const gp_search *search, uint32_t node)
{
    const search_side *sides = search->sides;
    const bool backward = search->two_way && sides[1].labels[node] / LABEL_VISITED >
                                                 sides[0].labels[node] / LABEL_VISITED;
    return &sides[backward];
}

gp_node_state gp_search_state(const gp_search *search, gp_point cell)
{
    if (!board_contains(&search->board, cell)) {
        return GP_NODE_UNSEEN;
    }
    const uint32_t node = board_cell(&search->board, cell);
    const node_label label = side_of(search, node)->labels[node];
    return is_visited(search, label)   ? GP_NODE_VISITED
           : is_reached(search, label) ? GP_NODE_FRONTIER
                                       : GP_NODE_UNSEEN;
}

gp_node gp_search_node(const gp_search *search, gp_point cell)
{
    gp_node told = {.state = gp_search_state(search, cell), .parent = GP_NOWHERE};
    if (told.state == GP_NODE_UNSEEN) {
        return told;
    }
    const uint32_t node = board_cell(&search->board, cell);
    const search_side *side = side_of(search, node);
    told.from_goal = side->backward;
    told.g = cost_in_steps(label_g(side->labels[node]));
    told.h = cost_in_steps(estimate(search, side, cell));
    told.f = (search->method->counts_g ? told.g : 0) + told.h;
    if (side->parents[node] != NO_NODE) {
        told.parent = board_point(&search->board, side->parents[node]);
    }
    return told;
}

gp_point gp_search_next(const gp_search *search)
{
    return search->status == GP_SEARCH_RUNNING
               ? board_point(&search->board, search->side->next.node)
               : GP_NOWHERE;
}

double gp_search_bound(const gp_search *search)
{
    return cost_in_steps(search->bound);
}
