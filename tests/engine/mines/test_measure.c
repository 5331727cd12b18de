#include "engine/core/random.h"
#include "support/allocator.h"
#include "support/test.h"

#include <gridplay/mines_game.h>

/* The reference takes the definitions at their word: it tries moves in a real game. */

static gp_point at_rank(const gp_grid *field, int rank)
{
    return (gp_point){rank / field->height, rank % field->height};
}

static int seen_at(const gp_mines_game *game, gp_point cell)
{
    const gp_mines_view view = gp_mines_game_view(game);
    return view.seen[cell.y * view.width + cell.x];
}

static bool is_mine(const gp_grid *field, gp_point cell)
{
    return gp_grid_get(field, cell) == GP_MINES_MINE;
}

static bool is_zero(const gp_grid *field, gp_point cell)
{
    return gp_grid_contains(field, cell) && !is_mine(field, cell) && !gp_mines_around(field, cell);
}

static bool is_rim(const gp_grid *field, gp_point cell)
{
    bool beside_zero = false;
    for (int i = 0; i < 9; i++) {
        beside_zero |= is_zero(field, (gp_point){cell.x + i % 3 - 1, cell.y + i / 3 - 1});
    }
    return beside_zero && !is_zero(field, cell);
}

static int clicks_of(const gp_mines_game *game)
{
    return gp_mines_game_progress(game).clicks;
}

static void click(gp_mines_game *game, gp_mines_action action, gp_point cell)
{
    if (seen_at(game, cell) == GP_SEEN_HIDDEN || action == GP_MINES_CHORD) {
        gp_mines_game_play(game, (gp_mines_move){action, cell, 0}, NULL);
    }
}

static void rewind_to(gp_mines_game *game, int clicks)
{
    while (clicks_of(game) > clicks) {
        gp_mines_game_undo(game);
    }
}

/* Opens up to `most` 3BV cells, column by column, and returns how many there were. */
static int open_plainly(gp_mines_game *game, int most)
{
    const gp_grid *field = gp_mines_game_field(game);
    const int before = clicks_of(game);
    for (int rank = 0; rank < (int)gp_grid_area(field) && clicks_of(game) - before < most; rank++) {
        const gp_point cell = at_rank(field, rank);
        if (!is_mine(field, cell) && !is_rim(field, cell)) {
            click(game, GP_MINES_OPEN, cell);
        }
    }
    return clicks_of(game) - before;
}

static int unsolved(gp_mines_game *game)
{
    const int before = clicks_of(game);
    const int count = open_plainly(game, 1000);
    rewind_to(game, before);
    return count;
}

/* Does what opening, flagging and chording would, and returns the clicks that those take. */
static int clear_around(gp_mines_game *game, gp_point cell)
{
    const gp_grid *field = gp_mines_game_field(game);
    int cost = seen_at(game, cell) == GP_SEEN_HIDDEN ? 2 : 1;
    for (int i = 0; i < 9; i++) {
        const gp_point near = {cell.x + i % 3 - 1, cell.y + i / 3 - 1};
        if (gp_grid_contains(field, near)) {
            cost += is_mine(field, near) && seen_at(game, near) == GP_SEEN_HIDDEN;
            click(game, is_mine(field, near) ? GP_MINES_FLAG : GP_MINES_OPEN, near);
        }
    }
    return cost;
}

static int plain_zini(gp_mines_game *game)
{
    const gp_grid *field = gp_mines_game_field(game);
    int zini = 0;
    for (int left = unsolved(game); left > 0; left = unsolved(game)) {
        gp_point best = GP_NOWHERE;
        int best_premium = -1;
        for (int rank = 0, before = clicks_of(game); rank < (int)gp_grid_area(field); rank++) {
            const gp_point cell = at_rank(field, rank);
            const int cost = is_mine(field, cell) ? 99 : clear_around(game, cell);
            const int premium = left - unsolved(game) - cost;
            rewind_to(game, before);
            best = premium > best_premium ? cell : best;
            best_premium = premium > best_premium ? premium : best_premium;
        }
        zini += best_premium >= 0 ? clear_around(game, best) : open_plainly(game, 1);
    }
    return zini;
}

TEST(the_measures_agree_with_their_definitions)
{
    gp_random random = {3};
    for (int round = 0; round < 60; round++) {
        const int width = 1 + gp_random_below(&random, 8);
        gp_grid *field = test_keep(gp_grid_new(width, 1 + gp_random_below(&random, 7), 0, NULL));
        for (size_t cell = 1; cell < gp_grid_area(field); cell++) {
            field->cells[cell] = gp_random_below(&random, 6) == 0;
        }
        gp_mines_measures measures;
        gp_mines_game *game = gp_mines_game_new(field, NULL);
        ck_assert(gp_mines_measure(field, &measures, NULL));
        ck_assert_int_eq(measures.three_bv, unsolved(game));

        int solved = 0;
        const gp_mines_view view = gp_mines_game_view(game);
        const int opened = open_plainly(game, 3);
        ck_assert(gp_mines_measure_solved(field, &view, &solved, NULL));
        ck_assert_int_eq(solved, opened);

        rewind_to(game, 0);
        ck_assert_int_eq(measures.zini, plain_zini(game));
        gp_mines_game_free(game);
    }
}

static bool measure_two_openings(gp_error *error)
{
    unsigned char cells[] = {0, 0, 1, 0, 1, 0, 0};
    const gp_grid field = {7, 1, cells};
    const gp_mines_view view = {7, 1, 2, (const unsigned char *)"\0\1\11\11\11\11\11"};
    gp_mines_measures measures;
    int solved = 0;
    const bool done = gp_mines_measure(&field, &measures, error) &&
                      gp_mines_measure_solved(&field, &view, &solved, error);
    ck_assert(!done || (measures.openings == 2 && measures.three_bv == 3 && solved == 1));
    return done;
}

TEST(running_out_of_memory_is_an_error)
{
    fail_each_allocation(measure_two_openings);
}
