/* Landmarks (Goldberg and Harrelson, 2005). Distance over open ground knows nothing of walls, so
 * in a maze it is a poor guide. True distances from a few far-flung cells make a much better one:
 * see landmark_bound. Each island of the map has landmarks of its own. */
#include "engine/core/memory.h"
#include "engine/path/search/subgoal.h"

/* Each landmark costs a search of all the floor. A large map gets only as many as keep the cells
 * expanded within this, which takes a fraction of a second. */
enum { MOST_EXPANSIONS = 1 << 22 };

bool gp_landmarks_begin(gp_search *search)
{
    subgoal_graph *graph = search->graph;
    /* Where there are many corners, each cell takes longer. */
    const int affordable =
        MOST_EXPANSIONS / (search->board.open_cells + 2 * (int)graph->node_count);
    if (affordable == 0 || search->options.heuristic != GP_HEURISTIC_AUTO) {
        return true;
    }
    graph->landmark_count = affordable < LANDMARKS ? affordable : LANDMARKS;
    graph->bearings = gp_allocate(graph->node_count, sizeof *graph->bearings, NULL);
    graph->survey = (landmark_survey){
        .node = FIRST_SUBGOAL,
        .column = graph->landmark_count,
        .solitude = gp_allocate(graph->node_count, sizeof(path_cost), NULL),
    };
    return graph->bearings != NULL && graph->survey.solitude != NULL;
}

/* Starts Dijkstra's algorithm from a new landmark, to fill in one column of bearings. */
static void begin_column(gp_search *search, uint32_t landmark)
{
    subgoal_graph *graph = search->graph;
    landmark_survey *survey = &graph->survey;
    graph->islands[survey->island].landmarks[survey->column] = graph->nodes[landmark].point;
    survey->loneliest = landmark;
    gp_search_explore(search, graph->nodes[landmark].point);
}

/* Its first subgoal, at the top, is as good a first landmark as any. */
static bool begin_island(gp_search *search)
{
    subgoal_graph *graph = search->graph;
    landmark_survey *survey = &graph->survey;
    subgoal_island *islands = gp_reserve(graph->islands, &graph->island_capacity,
                                         survey->island + 2, sizeof *islands, NULL);
    if (islands == NULL) {
        return false;
    }
    graph->islands = islands;
    survey->island++;
    survey->column = 0;
    begin_column(search, survey->node);
    return true;
}

static void note_distance(subgoal_graph *graph, uint32_t node, path_cost distance)
{
    landmark_survey *survey = &graph->survey;
    graph->nodes[node].island = survey->island;
    graph->bearings[node].from[survey->column] = (uint32_t)distance;
    if (survey->column == 0 || distance < survey->solitude[node]) {
        survey->solitude[node] = distance;
    }
    if (survey->solitude[node] > survey->solitude[survey->loneliest]) {
        survey->loneliest = node;
    }
}

static bool measure_next_cell(gp_search *search)
{
    subgoal_graph *graph = search->graph;
    const frontier_entry next = search->side->next;
    if (graph->node_at[next.node] != NO_NODE) {
        note_distance(graph, graph->node_at[next.node], next.key);
    }
    gp_search_expand(search, 1);
    if (search->status == GP_SEARCH_FAILED) {
        return false;
    }
    if (search->status != GP_SEARCH_RUNNING && ++graph->survey.column < graph->landmark_count) {
        begin_column(search, graph->survey.loneliest);
    }
    return true;
}

preparation gp_landmarks_place(gp_search *search, size_t budget)
{
    subgoal_graph *graph = search->graph;
    landmark_survey *survey = &graph->survey;
    bool good = true;
    for (; good && budget > 0 && survey->node < graph->node_count; budget--) {
        if (survey->column < graph->landmark_count) {
            good = measure_next_cell(search);
        } else if (graph->nodes[survey->node].island == 0) {
            good = begin_island(search);
        } else {
            survey->node++;
        }
    }
    return !good ? OUT_OF_MEMORY : survey->node < graph->node_count ? UNFINISHED : PREPARED;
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
