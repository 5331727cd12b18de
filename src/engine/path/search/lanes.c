#include "engine/path/search/lanes.h"

#include "engine/core/memory.h"

#include <string.h>

bool gp_lanes_init(search_lanes *lanes, const search_board *board, stop_rule *rule, gp_error *error)
{
    /* Every row and every column is followed by one wall. */
    const int row = board->width + 1;
    const int column = board->height + 1;
    const int part = row * column;
    *lanes = (search_lanes){
        .pitch =
            {[EAST] = {1, row}, [SOUTH] = {column, 1}, [WEST] = {-1, row}, [NORTH] = {column, -1}},
        .origin = {[EAST] = 0,
                   [SOUTH] = part,
                   [WEST] = 2 * part + board->width - 1,
                   [NORTH] = 3 * part + board->height - 1},
    };
    for (unsigned pattern = 0; pattern < sizeof lanes->stops; pattern++) {
        for (direction way = EAST; way <= NORTH; way++) {
            const bool stops = !pattern_is_open(pattern, 0, 0) || rule(pattern, way);
            lanes->stops[pattern] |= (uint8_t)(stops << way);
        }
    }
    const size_t bytes = (size_t)(STRAIGHT_WAYS * part / 8) + 2 * sizeof(uint64_t);
    lanes->bits = gp_allocate(bytes, 1, error);
    if (lanes->bits != NULL) {
        memset(lanes->bits, UINT8_MAX, bytes);
    }
    return lanes->bits != NULL;
}

static void put_stops(search_lanes *lanes, gp_point cell, unsigned stops)
{
    for (direction way = EAST; way <= NORTH; way++) {
        bits_put(lanes->bits, lane_place(lanes, way, cell), stops >> way & 1);
    }
}

void gp_lanes_refresh_cell(search_lanes *lanes, const search_board *board, gp_point cell)
{
    put_stops(lanes, cell, lanes->stops[board_pattern(board, board_cell(board, cell))]);
}

void gp_lanes_refresh_row(search_lanes *lanes, const search_board *board, int y)
{
    for (int x = 0; x < board->width; x++) {
        gp_lanes_refresh_cell(lanes, board, (gp_point){x, y});
    }
}

void gp_lanes_stop_at(search_lanes *lanes, gp_point cell)
{
    put_stops(lanes, cell, UINT8_MAX);
}
