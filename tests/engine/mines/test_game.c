#include "engine/core/random.h"
#include "support/allocator.h"
#include "support/test.h"

#include <gridplay/mines_game.h>

static gp_mines_game *replay(const char *text)
{
    gp_error error = {0};
    gp_mines_game *game = gp_mines_game_parse(text, strlen(text), &error);
    ck_assert_msg(game != NULL, "%s", error.message);
    return game;
}

/* The rows of the position, without the line above them. */
static const char *shown(const gp_mines_game *game)
{
    const gp_mines_view view = gp_mines_game_view(game);
    return strchr(test_keep(gp_mines_view_write(&view, NULL, NULL)), '\n') + 1;
}

static const struct {
    const char *game;
    const char *shown;
    gp_mines_state state;
    int flags;
} GAMES[] = {
    /* Flags have no say in a win. */
    {"2x2:0,1,u8 o0,1@0 o1,1@1 f0,0@2", "FH\n11\n", GP_MINES_PLAYING, 1},
    {"2x2:0,1,u8 o0,1@0 o1,1@1 o1,0@2", "H1\n11\n", GP_MINES_WON, 0},
    /* There can be more flags than mines. */
    {"2x2:0,1,u8 f0,0@0 f1,0@0", "FF\nHH\n", GP_MINES_READY, 2},
    /* A flood leaves a wrong flag, which can then be taken off and opened. */
    {"5x1:0,0,u08 f2,0@0 o0,0@0", "00FHH\n", GP_MINES_PLAYING, 1},
    {"5x1:0,0,u08 f2,0@0 o0,0@0 o2,0@1", "00FHH\n", GP_MINES_PLAYING, 1},
    {"5x1:0,0,u08 f2,0@0 o0,0@0 f2,0@1 o2,0@2", "0001H\n", GP_MINES_WON, 0},
    /* A chord is legal on a zero, needs as many flags as its number, and trusts them. */
    {"5x1:0,0,u08 f2,0@0 o0,0@0 f2,0@1 c1,0@2", "0001H\n", GP_MINES_WON, 0},
    {"2x2:0,1,u8 o0,1@0 c0,1@1", "HH\n1H\n", GP_MINES_PLAYING, 0},
    {"2x2:0,1,u8 o0,1@0 f0,0@1 f1,0@1 c0,1@1", "FF\n1H\n", GP_MINES_PLAYING, 2},
    {"2x2:0,1,u8 o0,1@0 f0,0@1 c0,1@1", "F1\n11\n", GP_MINES_WON, 1},
    {"2x2:0,1,u8 o0,1@0 f1,0@1 c0,1@1", "HF\n11\n", GP_MINES_LOST, 1},
    {"2x2:0,1,u8 o0,0@0", "HH\nHH\n", GP_MINES_LOST, 0},
};

TEST_EACH(a_game_follows_the_rules_and_writes_back_its_text, GAMES)
{
    gp_mines_game *game = replay(GAMES[row].game);
    ck_assert_str_eq(shown(game), GAMES[row].shown);
    ck_assert_int_eq(gp_mines_game_progress(game).state, GAMES[row].state);
    ck_assert_int_eq(gp_mines_game_progress(game).flags, GAMES[row].flags);
    ck_assert_str_eq(test_keep(gp_mines_game_write(game, NULL)), GAMES[row].game);
    gp_mines_game_free(game);
}

static const struct {
    const char *game;
    int column;
    const char *cause;
} BAD_GAMES[] = {
    {"", 1, "not a mine field"},
    {"2x2:uf", 0, "every cell is a mine"},
    {"2x2:0,1,u8 x0,1@0", 12, "expected a move"},
    {"2x2:0,1,u8 o0,1", 12, "expected a move"},
    {"2x2:0,1,u8 o2,1@0", 12, "off the field"},
    {"2x2:0,1,u8 o0,1@5 o1,1@4", 19, "earlier"},
    {"2x2:0,1,u8 o0,0@0 o1,1@4", 19, "over"},
};

TEST_EACH(a_game_that_breaks_the_rules_does_not_replay, BAD_GAMES)
{
    gp_error error;
    const char *text = BAD_GAMES[row].game;
    ck_assert_ptr_null(gp_mines_game_parse(text, strlen(text), &error));
    ASSERT_HAS(error.message, BAD_GAMES[row].cause);
    ck_assert_int_eq(error.column, BAD_GAMES[row].column);
}

TEST(the_largest_field_with_one_mine_is_won_in_one_click)
{
    gp_grid *field = test_keep(gp_grid_new(GP_MINES_MAX_SIDE, GP_MINES_MAX_SIDE, 0, NULL));
    gp_grid_set(field, (gp_point){500, 500}, GP_MINES_MINE);
    gp_mines_game *game = gp_mines_game_new(field, NULL);
    ck_assert(gp_mines_game_play(game, (gp_mines_move){GP_MINES_OPEN, {0, 0}, 0}, NULL));
    ck_assert_int_eq(gp_mines_game_progress(game).state, GP_MINES_WON);
    gp_mines_game_free(game);
}

TEST(endless_idle_clicks_are_refused_but_the_game_can_be_finished)
{
    gp_error error;
    gp_mines_game *game = replay("2x1:0,0,u4");
    while (gp_mines_game_play(game, (gp_mines_move){GP_MINES_FLAG, {1, 0}, 0}, &error)) {
    }
    ASSERT_HAS(error.message, "10008");
    ck_assert(gp_mines_game_play(game, (gp_mines_move){GP_MINES_OPEN, {0, 0}, 0}, NULL));
    ck_assert_int_eq(gp_mines_game_progress(game).state, GP_MINES_WON);
    gp_mines_game_free(game);
}

TEST(undo_passes_over_wasted_clicks_and_a_new_move_ends_redo)
{
    gp_mines_game *game = replay("2x2:0,1,u8 o0,1@0 o1,1@1 c1,1@2 c1,1@3");
    ck_assert(gp_mines_game_undo(game));
    ck_assert_str_eq(shown(game), "HH\n1H\n");
    ck_assert(gp_mines_game_play(game, (gp_mines_move){GP_MINES_FLAG, {0, 0}, 9}, NULL));
    ck_assert(!gp_mines_game_redo(game));
    gp_mines_game_free(game);
}

static gp_mines_game *random_game(gp_random *random)
{
    gp_grid *field = test_keep(gp_grid_new(7, 6, 0, NULL));
    for (size_t cell = 1; cell < gp_grid_area(field); cell++) {
        field->cells[cell] = gp_random_below(random, 9) == 0;
    }
    gp_mines_game *game = gp_mines_game_new(field, NULL);
    gp_mines_move move = {0};
    do {
        move.action = (gp_mines_action)gp_random_below(random, 3);
        move.cell.x = gp_random_below(random, field->width);
        move.cell.y = gp_random_below(random, field->height);
        move.milliseconds += gp_random_below(random, 900);
    } while (gp_mines_game_play(game, move, NULL));
    return game;
}

TEST(at_every_undo_a_game_is_what_its_text_replays_to)
{
    gp_random random = {7};
    for (int round = 0; round < 100; round++) {
        gp_mines_game *game = random_game(&random);
        const char *end = shown(game);
        do {
            gp_mines_game *again = replay(test_keep(gp_mines_game_write(game, NULL)));
            const gp_mines_progress ours = gp_mines_game_progress(game);
            const gp_mines_progress theirs = gp_mines_game_progress(again);
            REQUIRE(strcmp(shown(game), shown(again)) == 0, "round %d", round);
            REQUIRE(ours.state == theirs.state && ours.flags == theirs.flags, "round %d", round);
            gp_mines_game_free(again);
        } while (gp_mines_game_undo(game));
        while (gp_mines_game_redo(game)) {
        }
        REQUIRE(strcmp(shown(game), end) == 0, "round %d", round);
        gp_mines_game_free(game);
    }
}

static bool replay_and_write(gp_error *error)
{
    const char *text = "2x2:0,1,u8 o0,1@0 f0,0@1 c0,1@1";
    gp_mines_game *game = gp_mines_game_parse(text, strlen(text), error);
    char *back = game != NULL ? gp_mines_game_write(game, error) : NULL;
    const bool done = back != NULL;
    ck_assert(!done || strcmp(back, text) == 0);
    free(back);
    gp_mines_game_free(game);
    return done;
}

TEST(running_out_of_memory_is_an_error)
{
    fail_each_allocation(replay_and_write);
}
