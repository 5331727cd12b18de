/* Making a search, and giving it a map. */
#include "engine/core/error.h"
#include "engine/core/memory.h"
#include "engine/path/search/subgoal.h"

#include <string.h>

/* A system hands over memory when it is first written, and that takes longer than a whole jump
 * point query. So it is claimed in advance, unless the map is so large that most may go unused. */
enum { MOST_CLAIMED_NODES = 1 << 21 };

static bool allocate_side(search_side *side, size_t nodes, gp_error *error)
{
    side->labels = gp_allocate(nodes, sizeof *side->labels, error);
    side->parents = side->labels != NULL ? gp_allocate(nodes, sizeof *side->parents, error) : NULL;
    if (side->parents != NULL && nodes <= MOST_CLAIMED_NODES) {
        memset(side->labels, 0, nodes * sizeof *side->labels);
        memset(side->parents, 0, nodes * sizeof *side->parents);
    }
    return side->parents != NULL;
}

static bool allocate_aids(gp_search *search, gp_error *error)
{
    if (gp_method_of(search->options.algorithm)->skips) {
        search->jumps = gp_allocate(2 * most_jumps(&search->board), sizeof *search->jumps, error);
        return search->jumps != NULL && gp_lanes_init(&search->lanes, &search->board, error);
    }
    if (search->options.algorithm == GP_THETA) {
        search->clearance = gp_allocate(search->board.size, 1, error);
        return search->clearance != NULL;
    }
    return true;
}

static bool allocate(gp_search *search, const gp_grid *grid, gp_error *error)
{
    if (!gp_path_board_init(&search->board, grid->width, grid->height, search->options.diagonal,
                            error)) {
        return false;
    }
    const size_t cells = search->board.size;
    search->flooded = gp_allocate(cells / 8, 1, error);
    search->flood_list = gp_allocate(cells / 64, sizeof *search->flood_list, error);
    search->sides[1].backward = true;
    return search->flooded != NULL && search->flood_list != NULL && allocate_aids(search, error) &&
           allocate_side(&search->sides[0], cells, error) &&
           (!search->options.bidirectional || allocate_side(&search->sides[1], cells, error));
}

gp_search *gp_search_new(const gp_grid *grid, const gp_search_options *options, gp_error *error)
{
    gp_search_options chosen = options != NULL ? *options : (gp_search_options){0};
    if (!gp_options_check(&chosen, error)) {
        return NULL;
    }
    if (grid->width < 1 || grid->height < 1 || grid->width > GP_MAP_MAX_SIDE ||
        grid->height > GP_MAP_MAX_SIDE) {
        gp_fail(error, GP_ERROR_LIMIT, "a map must be from 1 x 1 to %d x %d", GP_MAP_MAX_SIDE,
                GP_MAP_MAX_SIDE);
        return NULL;
    }
    gp_search *search = gp_allocate(1, sizeof *search, error);
    if (search == NULL) {
        return NULL;
    }
    chosen.weight = chosen.weight == 0 ? 1 : chosen.weight;
    search->options = chosen;
    search->chosen_heuristic = gp_options_metric(&chosen);
    if (!allocate(search, grid, error) || !gp_search_update(search, grid, error)) {
        gp_search_free(search);
        return NULL;
    }
    return search;
}

void gp_search_free(gp_search *search)
{
    if (search == NULL) {
        return;
    }
    for (int i = 0; i < 2; i++) {
        free(search->sides[i].labels);
        free(search->sides[i].parents);
        gp_frontier_release(&search->sides[i].frontier);
    }
    gp_path_board_release(&search->board);
    gp_subgoals_free(search->graph);
    free(search->jumps);
    free(search->lanes.bits);
    free(search->clearance);
    free(search->flooded);
    free(search->flood_list);
    free(search);
}

static bool check_weights(const gp_search *search, gp_error *error)
{
    if (search->board.faulty_cells > 0) {
        return gp_fail(error, GP_ERROR_REQUEST, "no cell may cost more than %d", GP_MAP_HEAVIEST);
    }
    if (search->board.heavy_cells > 0 && search->method->uniform) {
        return gp_fail(error, GP_ERROR_REQUEST,
                       "%s needs all floor to cost the same, and this map has weights",
                       search->method->name);
    }
    return true;
}

static void copy_rows(gp_search *search, const gp_grid *grid)
{
    /* A row's lanes depend on the rows on both sides, so they are refreshed one row behind. */
    unsigned changes = 0;
    for (int y = 0; y <= grid->height; y++) {
        changes =
            changes << 1 | (y < grid->height && gp_path_board_copy_row(&search->board, grid, y));
        if (search->method->skips && y > 0 && (changes & 7) != 0) {
            gp_lanes_refresh_row(&search->lanes, &search->board, y - 1);
        }
    }
    if (search->clearance != NULL) {
        gp_measure_clearance(&search->board, search->clearance);
    }
}

bool gp_search_update(gp_search *search, const gp_grid *grid, gp_error *error)
{
    const search_board *board = &search->board;
    gp_search_forget(search);
    search->stage = REFUSED;
    if (grid->width != board->width || grid->height != board->height) {
        return gp_fail(error, GP_ERROR_REQUEST, "this search is for a grid of %d x %d",
                       board->width, board->height);
    }
    copy_rows(search, grid);
    const bool has_graph = search->options.algorithm == GP_SUBGOAL;
    if (!check_weights(search, error) || (has_graph && !gp_subgoals_begin(search, error))) {
        return false;
    }
    search->stage = has_graph ? UNFINISHED : PREPARED;
    return true;
}

bool gp_search_prepare(gp_search *search, size_t budget)
{
    if (search->stage == UNFINISHED) {
        search->stage = gp_subgoals_build(search, budget);
        if (search->stage != UNFINISHED) {
            gp_search_forget(search);
        }
    }
    return search->stage != UNFINISHED;
}

bool gp_search_connects(gp_search *search, gp_point from, gp_point to)
{
    const search_board *board = &search->board;
    return board_contains(board, from) && board_contains(board, to) &&
           board_is_open(board, board_cell(board, to)) &&
           gp_path_board_connects(board, board_cell(board, from), board_cell(board, to),
                                  search->flooded, search->flood_list);
}
