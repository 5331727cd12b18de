/* A subgoal graph (Uras, Koenig and Hernandez, 2013).
 *
 * A shortest path bends only to round the corner of a wall. So call each cell that lies diagonally
 * off a corner a subgoal, and link two of them when the ground between is clear. A query links its
 * start and goal in the same way, and A* then runs on this graph, which is far smaller than the
 * map. Landmarks (landmarks.c) sharpen its heuristic. */
#ifndef ENGINE_PATH_SEARCH_SUBGOAL_H
#define ENGINE_PATH_SEARCH_SUBGOAL_H

#include "engine/path/search/state.h"

/* The start and the goal of a query have these numbers, unless they are subgoals anyway. */
enum { NODE_START = 1, NODE_GOAL, FIRST_SUBGOAL };

enum { MAX_LANDMARKS = 16 };

typedef struct {
    uint32_t node;
    uint32_t cost; /* enough for a straight way across the largest map */
} subgoal_link;

typedef struct {
    gp_point point;
    uint32_t first_link; /* its links end where the next node's begin */
    uint32_t to_goal;    /* the cost of its link to NODE_GOAL, or 0 */
    uint32_t island;     /* the lowest node that it is joined to, once there are landmarks */
} subgoal_node;

struct subgoal_graph {
    uint32_t *node_at; /* by cell */
    subgoal_node *nodes;
    uint32_t node_count;
    subgoal_link *links;

    /* Room for the links of any one cell. */
    subgoal_link *start_links;
    size_t start_link_count;
    subgoal_link *goal_links;
    size_t goal_link_count;

    int landmark_count;
    path_cost *landmark_distances; /* a row for each node */
};

/* Both work on search->graph. Building needs the lanes to be up to date. */
bool gp_subgoals_build(gp_search *search, gp_error *error);
bool gp_landmarks_place(gp_search *search, gp_error *error);
void gp_subgoals_free(subgoal_graph *graph);

/* Links the query's ends into the graph, in place of the last query's. */
void gp_subgoals_attach(gp_search *search);
void gp_subgoals_detach(gp_search *search);

/* Works out how far NODE_START or NODE_GOAL is from each landmark. */
void gp_landmarks_locate(subgoal_graph *graph, uint32_t node, const subgoal_link *links,
                         size_t count);

/* A search's nodes are the board's cells, except while it is on the graph. */
static inline bool is_on_graph(const gp_search *search)
{
    return search->method->expand == gp_expand_subgoals;
}

static inline uint32_t node_at(const gp_search *search, gp_point point)
{
    const uint32_t cell = board_cell(&search->board, point);
    return is_on_graph(search) ? search->graph->node_at[cell] : cell;
}

static inline gp_point node_point(const gp_search *search, uint32_t node)
{
    return is_on_graph(search) ? search->graph->nodes[node].point
                               : board_point(&search->board, node);
}

static inline path_cost *landmark_row(const subgoal_graph *graph, uint32_t node)
{
    return graph->landmark_distances + (size_t)node * (size_t)graph->landmark_count;
}

/* If one node is 90 from a landmark and another is 20 from it, they are at least 70 apart. */
static inline path_cost landmark_bound(const subgoal_graph *graph, uint32_t a, uint32_t b)
{
    const path_cost *from_a = landmark_row(graph, a);
    const path_cost *from_b = landmark_row(graph, b);
    path_cost bound = 0;
    for (int i = 0; i < graph->landmark_count; i++) {
        const path_cost gap = llabs(from_a[i] - from_b[i]);
        bound = gap > bound ? gap : bound;
    }
    return bound;
}

static inline path_cost subgoal_estimate(const gp_search *search, uint32_t node)
{
    const path_cost plain = estimate(search, search->sides, search->graph->nodes[node].point);
    if (search->goal == NO_NODE) {
        return 0;
    }
    const path_cost bound = (path_cost)((double)landmark_bound(search->graph, node, search->goal) *
                                        search->options.weight);
    return bound > plain ? bound : plain;
}

#endif
