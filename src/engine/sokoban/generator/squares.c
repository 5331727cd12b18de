#include "engine/sokoban/generator/squares.h"

#include <string.h>

enum { LEFT, UP };

static void link_squares(gp_floor *floor, int square, int direction, int other)
{
    floor->next[square][direction] = (unsigned char)other;
    floor->next[other][direction ^ GP_REVERSE] = (unsigned char)square;
    floor->around[square] = gp_squares_union(floor->around[square], gp_squares_only(other));
    floor->around[other] = gp_squares_union(floor->around[other], gp_squares_only(square));
}

static void add_square(gp_floor *floor, const gp_grid *room, gp_point cell)
{
    const int square = floor->count++;
    floor->point[square] = cell;
    floor->floor = gp_squares_union(floor->floor, gp_squares_only(square));
    if (gp_grid_get(room, cell) & GP_SOKOBAN_GOAL) {
        floor->goals = gp_squares_union(floor->goals, gp_squares_only(square));
    }
    for (int other = square - 1; other >= 0 && floor->point[other].y >= cell.y - 1; other--) {
        if (gp_point_equal(floor->point[other], (gp_point){cell.x - 1, cell.y})) {
            link_squares(floor, square, LEFT, other);
        } else if (gp_point_equal(floor->point[other], (gp_point){cell.x, cell.y - 1})) {
            link_squares(floor, square, UP, other);
        }
    }
}

bool gp_floor_number(gp_floor *floor, const gp_grid *room)
{
    *floor = (gp_floor){0};
    memset(floor->next, GP_WALL_SQUARE, sizeof floor->next);
    for (gp_point cell = {0, 0}; cell.y < room->height; cell.y++) {
        for (cell.x = 0; cell.x < room->width; cell.x++) {
            if (gp_grid_get(room, cell) == GP_SOKOBAN_WALL) {
                continue;
            }
            if (floor->count == GP_MAX_SQUARES) {
                return false;
            }
            add_square(floor, room, cell);
        }
    }
    return floor->count > 0 &&
           gp_squares_equal(gp_floor_region(floor, (gp_squares){0}, 0), floor->floor);
}

gp_squares gp_floor_region(const gp_floor *floor, gp_squares boxes, int start)
{
    gp_squares frontier = gp_squares_only(start);
    gp_squares closed = gp_squares_union(boxes, frontier);
    while (gp_squares_any(frontier)) {
        gp_squares next = {0};
        for (uint64_t bits = frontier.low; bits != 0; bits &= bits - 1) {
            next = gp_squares_union(next, floor->around[__builtin_ctzll(bits)]);
        }
        for (uint64_t bits = frontier.high; bits != 0; bits &= bits - 1) {
            next = gp_squares_union(next, floor->around[64 + __builtin_ctzll(bits)]);
        }
        frontier = gp_squares_less(next, closed);
        closed = gp_squares_union(closed, next);
    }
    return gp_squares_less(closed, boxes);
}
