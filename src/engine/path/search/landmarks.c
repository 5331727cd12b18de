/* Landmarks (Goldberg and Harrelson, 2005). Distance over open ground knows nothing of walls, so
 * in a maze it is a poor guide. True distances from a few far-flung cells make a much better one:
 * see landmark_bound. Each island of the map has landmarks of its own. */
#include "engine/core/memory.h"
#include "engine/path/search/subgoal.h"

/* Each landmark costs a search of all the floor. A large map gets only as many as keep the cells
 * expanded within this, which takes a fraction of a second. */
enum { MOST_EXPANSIONS = 1 << 22 };

typedef struct {
    uint32_t island;
    path_cost *solitude; /* by node: its distance from the nearest landmark so far */
} survey;

/* Runs Dijkstra's algorithm from `*landmark`, to fill in one column of its island's bearings.
 * Then moves `*landmark` to the subgoal that is furthest from all the landmarks so far. */
static bool measure_from(gp_search *search, const survey *land, gp_point *landmark, int column,
                         gp_error *error)
{
    const subgoal_graph *graph = search->graph;
    const search_side *side = search->sides;
    path_cost furthest = 0;
    graph->islands[land->island].landmarks[column] = *landmark;
    gp_search_explore(search, *landmark);
    do {
        const uint32_t node = graph->node_at[side->next.node];
        const path_cost distance = side->next.key;
        if (node != NO_NODE) {
            graph->nodes[node].island = land->island;
            graph->bearings[node].from[column] = (uint32_t)distance;
            if (column == 0 || distance < land->solitude[node]) {
                land->solitude[node] = distance;
            }
            if (land->solitude[node] > furthest) {
                furthest = land->solitude[node];
                *landmark = graph->nodes[node].point;
            }
        }
    } while (gp_search_step(search, 1, error) == GP_SEARCH_RUNNING);
    return search->status != GP_SEARCH_FAILED;
}

static bool survey_islands(gp_search *search, survey *land, gp_error *error)
{
    subgoal_graph *graph = search->graph;
    size_t capacity = 0;
    bool good = true;
    for (uint32_t node = FIRST_SUBGOAL; good && node < graph->node_count; node++) {
        if (graph->nodes[node].island != 0) {
            continue;
        }
        land->island++;
        subgoal_island *islands =
            gp_reserve(graph->islands, &capacity, land->island + 1, sizeof *islands, error);
        good = islands != NULL;
        graph->islands = good ? islands : graph->islands;
        gp_point landmark = graph->nodes[node].point;
        for (int column = 0; good && column < graph->landmark_count; column++) {
            good = measure_from(search, land, &landmark, column, error);
        }
    }
    gp_search_forget(search);
    return good;
}

bool gp_landmarks_place(gp_search *search, gp_error *error)
{
    subgoal_graph *graph = search->graph;
    const int affordable = MOST_EXPANSIONS / (search->board.open_cells + 1);
    if (affordable == 0 || search->options.heuristic != GP_HEURISTIC_AUTO) {
        return true;
    }
    graph->landmark_count = affordable < LANDMARKS ? affordable : LANDMARKS;
    graph->bearings = gp_allocate(graph->node_count, sizeof *graph->bearings, error);
    survey land = {0, gp_allocate(graph->node_count, sizeof *land.solitude, error)};
    const bool good =
        graph->bearings != NULL && land.solitude != NULL && survey_islands(search, &land, error);
    free(land.solitude);
    return good;
}

/* The shortest way from the goal to a landmark is a single jump, or starts with one to a subgoal.
 */
void gp_landmarks_locate_goal(gp_search *search, uint32_t island, search_link *jumps)
{
    const subgoal_graph *graph = search->graph;
    const unsigned ways = board_moves(&search->board, board_cell(&search->board, search->to));
    const size_t count = gp_find_jumps(search, search->to, ways, jumps);
    landmark_bearings by_jumps = {{0}};
    for (size_t i = 0; i < count; i++) {
        const landmark_bearings *beyond = &graph->bearings[graph->node_at[jumps[i].node]];
        for (int column = 0; column < LANDMARKS; column++) {
            const uint32_t distance = beyond->from[column] + jumps[i].cost;
            const bool shorter = (i == 0) | (distance - by_jumps.from[column] > INT32_MAX);
            by_jumps.from[column] = shorter ? distance : by_jumps.from[column];
        }
    }
    for (int column = 0; column < graph->landmark_count; column++) {
        const gp_point landmark = graph->islands[island].landmarks[column];
        const path_cost direct = gp_jump_between(search, search->to, landmark);
        graph->bearings[NODE_GOAL].from[column] =
            direct != COST_MAX ? (uint32_t)direct : by_jumps.from[column];
    }
}
