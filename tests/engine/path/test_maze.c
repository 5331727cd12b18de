#include "engine/core/random.h"
#include "support/allocator.h"
#include "support/test.h"

#include <gridplay/maze.h>

enum { STYLES = GP_MAZE_TERRAIN + 1 };

static gp_maze *built(int style, int width, int height, uint64_t seed)
{
    gp_maze *maze = gp_maze_new((gp_maze_style)style, width, height, seed, NULL);
    REQUIRE(gp_maze_step(maze, SIZE_MAX), "not finished");
    return maze;
}

static bool is_floor(const gp_grid *grid, int x, int y)
{
    const gp_point cell = {x, y};
    return gp_grid_contains(grid, cell) && gp_grid_get(grid, cell) != GP_MAP_WALL;
}

/* Walls up all that can be reached from a cell, and counts it. */
static int flood(gp_grid *grid, int x, int y)
{
    if (!is_floor(grid, x, y)) {
        return 0;
    }
    gp_grid_set(grid, (gp_point){x, y}, GP_MAP_WALL);
    return 1 + flood(grid, x + 1, y) + flood(grid, x - 1, y) + flood(grid, x, y + 1) +
           flood(grid, x, y - 1);
}

static void check_map(int style, int width, int height, uint64_t seed)
{
    gp_maze *maze = built(style, width, height, seed);
    gp_grid *grid = gp_grid_copy(gp_maze_grid(maze), NULL);
    const gp_point start = gp_maze_start(maze);
    const gp_point goal = gp_maze_goal(maze);
    int floors = 0;
    int links = 0;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            floors += is_floor(grid, x, y);
            links += is_floor(grid, x, y) * (is_floor(grid, x + 1, y) + is_floor(grid, x, y + 1));
        }
    }
    const bool ends = gp_grid_get(grid, start) == GP_MAP_FLOOR &&
                      gp_grid_get(grid, goal) == GP_MAP_FLOOR &&
                      gp_point_equal(start, goal) == (width * height == 1);
    const bool tree = style > GP_MAZE_DIVISION || width * height <= 4 || links == floors - 1;
    const bool joined = flood(grid, start.x, start.y) == floors;
    REQUIRE(ends && tree && joined, "%s %dx%d seed %d: ends %d, tree %d, joined %d",
            gp_maze_style_name(style), width, height, (int)seed, ends, tree, joined);
    gp_grid_free(grid);
    gp_maze_free(maze);
}

TEST_ROWS(all_floor_is_joined_at_every_size, STYLES)
{
    for (int width = 1; width <= 24; width++) {
        for (int height = 1; height <= 16; height++) {
            for (int seed = 0; seed < (width * height < 40 ? 12 : 2); seed++) {
                check_map(row, width, height, gp_mix((uint64_t)seed) + (uint64_t)width);
            }
        }
    }
    check_map(row, 90, 61, 1);
    check_map(row, 2, 700, 1);
}

static uint64_t fingerprint(const gp_grid *grid)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < gp_grid_area(grid); i++) {
        hash = gp_mix(hash + grid->cells[i] + 1);
    }
    return hash;
}

static const uint64_t PINNED[STYLES] = {
    4822503576204568144U, 5106582173800872356U, 7937350177751645485U, 16373689319236881425U,
    4592098958065716217U, 316476575921354181U,  9296291550037693602U, 2765205738527498619U,
};

TEST_EACH(a_seed_gives_the_same_map_whatever_the_pace, PINNED)
{
    gp_maze *whole = built(row, 41, 26, 7);
    gp_maze *other = built(row, 41, 26, 8);
    gp_maze *paced = gp_maze_new((gp_maze_style)row, 41, 26, 7, NULL);
    size_t steps = 1;
    for (; !gp_maze_step(paced, 1); steps++) {
        const gp_point cursor = gp_maze_cursor(paced);
        REQUIRE(gp_point_equal(cursor, GP_NOWHERE) || gp_grid_contains(gp_maze_grid(paced), cursor),
                "the cursor is off the map");
    }
    ck_assert_uint_eq(fingerprint(gp_maze_grid(whole)), PINNED[row]);
    ck_assert_uint_eq(fingerprint(gp_maze_grid(paced)), PINNED[row]);
    ck_assert_uint_ne(fingerprint(gp_maze_grid(other)), PINNED[row]);
    ck_assert_msg(steps < 3 * gp_maze_effort(paced) && gp_maze_effort(paced) < 3 * steps,
                  "%zu steps against an estimate of %zu", steps, gp_maze_effort(paced));
    gp_maze_free(whole);
    gp_maze_free(other);
    gp_maze_free(paced);
}

/* A lattice of three junctions by two has fifteen spanning trees. */
TEST(wilson_makes_every_maze_equally_often)
{
    enum { TREES = 15, EACH = 400 };
    uint64_t trees[TREES] = {0};
    int counts[TREES] = {0};
    for (uint64_t seed = 0; seed < TREES * EACH; seed++) {
        gp_maze *maze = built(GP_MAZE_WILSON, 7, 5, seed);
        const uint64_t tree = fingerprint(gp_maze_grid(maze));
        int i = 0;
        while (i < TREES - 1 && trees[i] != 0 && trees[i] != tree) {
            i++;
        }
        trees[i] = tree;
        counts[i]++;
        gp_maze_free(maze);
    }
    for (int i = 0; i < TREES; i++) {
        ck_assert_int_lt(abs(counts[i] - EACH), EACH / 5);
    }
}

TEST(a_bad_request_is_refused)
{
    gp_error error;
    ck_assert_ptr_null(gp_maze_new(GP_MAZE_PRIM, GP_MAP_MAX_SIDE + 1, 5, 0, &error));
    ASSERT_HAS(error.message, "4096");
    ck_assert_ptr_null(gp_maze_new(GP_MAZE_PRIM, 5, 0, 0, &error));
    ck_assert_ptr_null(gp_maze_new((gp_maze_style)STYLES, 5, 5, 0, &error));
}

static bool build_each_style(gp_error *error)
{
    for (int style = 0; style < STYLES; style++) {
        gp_maze *maze = gp_maze_new((gp_maze_style)style, 9, 9, 1, error);
        if (maze == NULL) {
            return false;
        }
        gp_maze_step(maze, SIZE_MAX);
        gp_maze_free(maze);
    }
    return true;
}

TEST(running_out_of_memory_is_an_error)
{
    fail_each_allocation(build_each_style);
}
