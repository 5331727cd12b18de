#include <gridplay/sokoban_game.h>

#include "engine/core/random.h"
#include "support/allocator.h"
#include "support/position.h"
#include "support/test.h"

static const char ROOM[] = "#######/#     #/#@$ . #/# $ . #/#     #/#######";

static gp_sokoban *start(const char *rows)
{
    gp_error error;
    gp_sokoban *game = gp_sokoban_new(position_from(rows), &error);
    REQUIRE(game != NULL, "%s", error.message);
    return game;
}

static bool play_with(gp_sokoban *game, const char *moves, gp_plan_options options)
{
    const bool planned = gp_sokoban_plan(game, moves, options, NULL);
    for (size_t i = 0; planned && i < strlen(moves) + options.restart; i++) {
        gp_sokoban_redo(game, GP_BY_MOVE);
    }
    return planned;
}

static bool play(gp_sokoban *game, const char *moves)
{
    return play_with(game, moves, (gp_plan_options){0});
}

static const char *moves_of(const gp_sokoban *game)
{
    return test_keep(gp_sokoban_moves(game, NULL));
}

static const char *history_of(const gp_sokoban *game)
{
    return test_keep(gp_sokoban_save(game, NULL));
}

static const struct {
    const char *level;
    const char *moves;
    bool solved;
} OUTCOMES[] = {
    {"######/#    #/#+$  #/#    #/######", "urrdL", true},
    {"######/#@.$ #/#    #/######", "r", false},
    {"######/#@.$ #/#    #/######", "rdrruL", true},
    {"#######/#     #/# @*  #/#     #/#######", "", false},
    {"#######/#     #/# @*  #/#     #/#######", "ul", false},
    {"#######/#     #/# @*  #/#     #/#######", "RurrdL", true},
};

TEST_EACH(a_win_takes_every_box_on_a_goal_and_a_push, OUTCOMES)
{
    gp_sokoban *game = start(OUTCOMES[row].level);
    ck_assert(play(game, OUTCOMES[row].moves));
    ck_assert_int_eq(gp_sokoban_look(game).solved, OUTCOMES[row].solved);
    gp_sokoban_free(game);
}

TEST(a_refused_move_changes_nothing)
{
    gp_sokoban *game = start("#######/# @$*.#/#######");
    play(game, "l");
    gp_sokoban_undo(game, GP_BY_STEP);
    gp_error error;
    ck_assert(!gp_sokoban_plan(game, "lrR", (gp_plan_options){0}, &error));
    ck_assert_int_eq(error.code, GP_ERROR_REQUEST);
    ASSERT_HAS(error.message, "move 3");
    ck_assert_str_eq(position_text(gp_sokoban_position(game)), "#######/# @$*.#/#######");
    ck_assert_str_eq(history_of(game), "*l");
    gp_sokoban_free(game);
}

TEST(an_open_level_is_refused)
{
    ck_assert_ptr_null(gp_sokoban_new(position_from("####/$@.#/####"), NULL));
}

TEST(a_restart_is_undone_like_a_move)
{
    gp_sokoban *game = start("######/#@ $.#/######");
    play(game, "r");
    play_with(game, "", (gp_plan_options){.restart = true});
    ck_assert_int_eq(gp_sokoban_look(game).moves, 0);
    gp_sokoban_undo(game, GP_BY_STEP);
    ck_assert_str_eq(position_text(gp_sokoban_position(game)), "######/# @$.#/######");
    ck_assert_int_eq(gp_sokoban_look(game).moves, 1);
    gp_sokoban_free(game);
}

TEST(strides_go_by_step_move_or_push)
{
    gp_sokoban *game = start(ROOM);
    play(game, "ud");
    play_with(game, "rldr", (gp_plan_options){.one_step = true});
    play(game, "l");
    ck_assert_str_eq(history_of(game), "ud(RldR)l");
    gp_sokoban_undo(game, GP_BY_PUSH);
    ck_assert_str_eq(history_of(game), "ud(Rld*R)l");
    gp_sokoban_undo(game, GP_BY_MOVE);
    ck_assert_str_eq(moves_of(game), "udRl");
    gp_sokoban_undo(game, GP_BY_STEP);
    ck_assert_str_eq(moves_of(game), "ud");
    gp_sokoban_redo(game, GP_BY_STEP);
    ck_assert_str_eq(moves_of(game), "udRldR");
    gp_sokoban_free(game);
}

TEST(repeating_the_next_move_keeps_what_can_be_redone)
{
    gp_sokoban *game = start(ROOM);
    ck_assert(gp_sokoban_restore(game, "*(RRl)u", NULL));
    play(game, "r");
    ck_assert_str_eq(history_of(game), "R*(Rl)u");
    play(game, "u");
    ck_assert_str_eq(history_of(game), "Ru");
    gp_sokoban_free(game);
}

TEST(a_save_goes_back_to_the_attempt_before_this_one)
{
    gp_sokoban *game = start(ROOM);
    ck_assert(gp_sokoban_restore(game, "u!d!R(!dR)*l!", NULL));
    ck_assert_str_eq(history_of(game), "R(!dR)*l!");
    gp_sokoban_free(game);
}

TEST(a_history_that_does_not_fit_changes_nothing)
{
    gp_sokoban *game = start(ROOM);
    play(game, "r");
    ck_assert(!gp_sokoban_restore(game, "u*u", NULL));
    ck_assert(!gp_sokoban_restore(game, "ux", NULL));
    ck_assert_str_eq(history_of(game), "R");
    gp_sokoban_free(game);
}

static void act_at_random(gp_sokoban *game, gp_random *random)
{
    const char moves[] = {"lurd"[gp_random_below(random, 4)], "lurd\0"[gp_random_below(random, 5)],
                          '\0'};
    const gp_stride stride = (gp_stride)gp_random_below(random, 3);
    const int choice = gp_random_below(random, 20);
    if (choice < 3) {
        gp_sokoban_undo(game, stride);
    } else if (choice < 6) {
        gp_sokoban_redo(game, stride);
    } else {
        play_with(game, moves, (gp_plan_options){choice == 6, choice % 2 == 0});
    }
}

TEST(any_history_gives_what_its_moves_and_its_save_give)
{
    const gp_grid *level = position_from(ROOM);
    gp_sokoban *game = start(ROOM);
    gp_sokoban *copy = start(ROOM);
    gp_random random = {3};
    for (int round = 0; round < 3000; round++) {
        act_at_random(game, &random);
        const gp_sokoban_state state = gp_sokoban_look(game);
        const char *moves = moves_of(game);
        gp_replay replay;
        REQUIRE(gp_level_replay(level, moves, strlen(moves), &replay, NULL) &&
                    replay.moves == state.moves && replay.pushes == state.pushes &&
                    (replay.result == GP_REPLAY_SOLVED) == state.solved,
                "round %d: %s", round, moves);
        REQUIRE(gp_sokoban_restore(copy, history_of(game), NULL) &&
                    gp_sokoban_look(copy).moves_ahead == state.moves_ahead &&
                    gp_sokoban_look(copy).boxes_placed == state.boxes_placed &&
                    memcmp(gp_sokoban_position(copy)->cells, gp_sokoban_position(game)->cells,
                           gp_grid_area(level)) == 0,
                "round %d: %s", round, history_of(game));
    }
    gp_sokoban_free(game);
    gp_sokoban_free(copy);
}

static uint64_t fingerprint(const char *rows)
{
    return gp_level_fingerprint(position_from(rows), NULL);
}

TEST(a_fingerprint_is_of_the_level_and_not_of_its_surroundings)
{
    const uint64_t plain = fingerprint("######/#@ $.#/######");
    ck_assert_uint_eq(plain, 11665490699592322320U);
    ck_assert_uint_eq(plain, fingerprint("*/   ####/  #@ $.# */   #####"));
    ck_assert_uint_ne(plain, fingerprint("######/# @$.#/######"));
    ck_assert_uint_ne(plain, fingerprint("######/#.$ @#/######"));
    ck_assert_uint_eq(fingerprint("####/#$.#/####"), 0);
}

static bool play_a_game(gp_error *error)
{
    const gp_grid *level = position_from("######/#@ $.#/######");
    gp_sokoban *game =
        gp_level_fingerprint(level, error) != 0 ? gp_sokoban_new(level, error) : NULL;
    const bool played = game != NULL && gp_sokoban_restore(game, "r", error) &&
                        gp_sokoban_plan(game, "r", (gp_plan_options){0}, error) &&
                        gp_sokoban_redo(game, GP_BY_STEP);
    char *moves = played ? gp_sokoban_moves(game, error) : NULL;
    char *history = moves != NULL ? gp_sokoban_save(game, error) : NULL;
    const bool done = history != NULL;
    REQUIRE(!done || (strcmp(moves, "rR") == 0 && strcmp(history, "rR") == 0), "%s", moves);
    free(moves);
    free(history);
    gp_sokoban_free(game);
    return done;
}

TEST(a_game_survives_running_out_of_memory)
{
    fail_each_allocation(play_a_game);
}
