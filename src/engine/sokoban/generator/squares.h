/* A room's floor squares, numbered so that a set of them fits in two words. */
#ifndef ENGINE_SOKOBAN_GENERATOR_SQUARES_H
#define ENGINE_SOKOBAN_GENERATOR_SQUARES_H

#include <gridplay/sokoban.h>

/* The last number stands for every wall, and is in no set. Directions go in the order of "lurd",
 * so that `direction ^ GP_REVERSE` is the opposite one. */
enum { GP_MAX_SQUARES = 127, GP_WALL_SQUARE = GP_MAX_SQUARES, GP_WAYS = 4, GP_REVERSE = 2 };

typedef struct {
    uint64_t low;
    uint64_t high;
} gp_squares;

typedef struct {
    int count;
    gp_squares floor;
    gp_squares goals;
    gp_point point[GP_MAX_SQUARES];
    gp_squares around[GP_MAX_SQUARES];
    unsigned char next[GP_MAX_SQUARES + 1][GP_WAYS];
} gp_floor;

/* False if the room has too many squares, or none, or if they are not all connected. Its edge
 * must be wall. */
bool gp_floor_number(gp_floor *floor, const gp_grid *room);

/* Where a player at `start` can walk. */
gp_squares gp_floor_region(const gp_floor *floor, gp_squares boxes, int start);

static inline gp_squares gp_squares_only(int square)
{
    const uint64_t bit = (uint64_t)1 << (square % 64);
    return square < 64 ? (gp_squares){bit, 0} : (gp_squares){0, bit};
}

static inline bool gp_squares_has(gp_squares set, int square)
{
    return ((square < 64 ? set.low : set.high) >> (square % 64)) & 1;
}

static inline gp_squares gp_squares_union(gp_squares a, gp_squares b)
{
    return (gp_squares){a.low | b.low, a.high | b.high};
}

static inline gp_squares gp_squares_less(gp_squares a, gp_squares b)
{
    return (gp_squares){a.low & ~b.low, a.high & ~b.high};
}

static inline bool gp_squares_equal(gp_squares a, gp_squares b)
{
    return a.low == b.low && a.high == b.high;
}

static inline bool gp_squares_any(gp_squares set)
{
    return (set.low | set.high) != 0;
}

static inline int gp_squares_count(gp_squares set)
{
    return __builtin_popcountll(set.low) + __builtin_popcountll(set.high);
}

/* Removes and returns the lowest square of a set that has one. */
static inline int gp_squares_take(gp_squares *set)
{
    const int square = set->low != 0 ? __builtin_ctzll(set->low) : 64 + __builtin_ctzll(set->high);
    *set = gp_squares_less(*set, gp_squares_only(square));
    return square;
}

#endif
