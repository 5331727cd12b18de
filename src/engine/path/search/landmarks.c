/* Landmarks (Goldberg and Harrelson, 2005). Distance as the crow flies knows nothing of walls, so
 * in a maze it is a poor guide. True distances from a few far-flung nodes make a much better one:
 * see landmark_bound. Each island of the graph has landmarks of its own. */
#include "engine/core/memory.h"
#include "engine/path/search/subgoal.h"

/* A very large graph gets fewer landmarks, to keep within this many distances. */
enum { MAX_DISTANCES = 1 << 22 };

/* Runs Dijkstra's algorithm from `*landmark`, to fill in one column of distances on its island.
 * Then moves `*landmark` to the node that is furthest from the landmarks so far. */
static bool measure_from(gp_search *search, uint32_t island, uint32_t *landmark, int column,
                         gp_error *error)
{
    const search_side *side = search->sides;
    path_cost furthest = 0;
    gp_search_explore(search, *landmark);
    while (search->status == GP_SEARCH_RUNNING) {
        const uint32_t node = side->next.node;
        search->graph->nodes[node].island = island;
        path_cost *row = landmark_row(search->graph, node);
        path_cost nearest = row[column] = label_g(side->labels[node]);
        for (int i = 0; i < column; i++) {
            nearest = row[i] < nearest ? row[i] : nearest;
        }
        if (nearest > furthest) {
            furthest = nearest;
            *landmark = node;
        }
        gp_search_step(search, 1, error);
    }
    return search->status != GP_SEARCH_FAILED;
}

bool gp_landmarks_place(gp_search *search, gp_error *error)
{
    subgoal_graph *graph = search->graph;
    const int affordable = (int)(MAX_DISTANCES / graph->node_count);
    const int wanted = search->options.heuristic == GP_HEURISTIC_AUTO ? MAX_LANDMARKS : 0;
    graph->landmark_count = affordable < wanted ? affordable : wanted;
    graph->landmark_distances = gp_allocate(graph->node_count * (size_t)graph->landmark_count,
                                            sizeof *graph->landmark_distances, error);
    bool good = graph->landmark_distances != NULL;
    for (uint32_t node = FIRST_SUBGOAL;
         good && graph->landmark_count > 0 && node < graph->node_count; node++) {
        if (graph->nodes[node].island != NO_NODE) {
            continue;
        }
        uint32_t landmark = node;
        good = measure_from(search, node, &landmark, 0, error); /* just to get to a far end */
        for (int column = 0; good && column < graph->landmark_count; column++) {
            good = measure_from(search, node, &landmark, column, error);
        }
    }
    gp_search_forget(search);
    return good;
}

void gp_landmarks_locate(subgoal_graph *graph, uint32_t node, const subgoal_link *links,
                         size_t count)
{
    path_cost *row = landmark_row(graph, node);
    for (int i = 0; i < graph->landmark_count; i++) {
        row[i] = count > 0 ? COST_MAX : 0;
    }
    for (const subgoal_link *link = links; link < links + count; link++) {
        const path_cost *beyond = landmark_row(graph, link->node);
        for (int i = 0; i < graph->landmark_count; i++) {
            row[i] = beyond[i] + link->cost < row[i] ? beyond[i] + link->cost : row[i];
        }
    }
}
