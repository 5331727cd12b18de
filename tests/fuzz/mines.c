/* IDs, MBF files, positions and games. */
#include "fuzz/fuzz.h"

#include <gridplay/mines_game.h>
#include <gridplay/mines_solver.h>

enum { LARGEST_SOLVED = 100 };

static void check_field(const char *bytes, size_t size)
{
    gp_error error = {0};
    gp_grid *field = gp_mines_parse(bytes, size, &error);
    if (accepted(field != NULL, &error) && gp_grid_contains(field, gp_mines_start(field))) {
        char *id = gp_mines_write(field, GP_MINES_ID, &size, NULL);
        gp_grid *again = gp_mines_parse(id, size, NULL);
        CHECK(again != NULL && same_grid(field, again));
        gp_grid_free(again);
        free(id);
    }
    gp_grid_free(field);
}

static void check_position(const char *bytes, size_t size)
{
    gp_error error = {0};
    gp_mines_view *view = gp_mines_view_parse(bytes, size, &error);
    if (accepted(view != NULL, &error) && view->width * view->height <= LARGEST_SOLVED) {
        gp_mines_odds *odds = gp_mines_odds_new(view, GP_FLAGS_TRUSTED, &error);
        for (int i = 0; accepted(odds != NULL, &error) && i < view->width * view->height; i++) {
            CHECK(odds->chance[i] >= 0 && odds->chance[i] <= 1);
        }
        gp_mines_odds_free(odds);
        gp_mines_hint *hint = gp_mines_hint_new(view, &error);
        accepted(hint != NULL, &error);
        gp_mines_hint_free(hint);
    }
    gp_mines_view_free(view);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    gp_error error = {0};
    gp_mines_detect((const char *)data, size);
    check_field((const char *)data, size);
    check_position((const char *)data, size);
    gp_mines_game *game = gp_mines_game_parse((const char *)data, size, &error);
    accepted(game != NULL, &error);
    gp_mines_game_free(game);
    return 0;
}
