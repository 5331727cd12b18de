/* From an entry of the menu to its screen. */
#include "screens/editor/editor.h"
#include "screens/menu/state.h"
#include "screens/mines/screen.h"
#include "screens/path/path_screen.h"
#include "screens/sokoban/sokoban.h"
#include "store/fail.h"
#include "store/mines_scores.h"
#include "ui/dialog.h"
#include "ui/memory.h"

#include <stdlib.h>
#include <string.h>

static const char NEW_GRIDS[] = "A new map\twalls and weights, for finding paths\n"
                                "A new Sokoban level\twith a solver to check it\n"
                                "A new mine field\tchecked for guesses as you go\n";
enum { CHOICE_OPEN_FILE = KIND_ANY, FIRST_DRAFT };

static void open_or_say(menu *self, screen *next, const char *name, const gp_error *error)
{
    if (next != NULL) {
        screen_open(&self->base, next);
    } else {
        const error_text told = error_describe(name, error);
        screen_say(&self->base, TONE_BAD, "It did not open: %s.", told.text);
    }
}

static void edit(menu *self, editor_request request)
{
    gp_error error;
    screen *editor = editor_new(self->user, &request, &error);
    open_or_say(self, editor, profile_is_hosted(self->user) ? NULL : request.name, &error);
}

static void edit_named(void *self, const char *name)
{
    if (name[0] != '\0' && strcmp(name, "-") != 0) {
        edit(self, (editor_request){.name = name, .kind = KIND_ANY});
    }
}

static void edit_chosen(void *self, int choice)
{
    const menu *state = self;
    if (choice < CHOICE_OPEN_FILE) {
        edit(self, (editor_request){.kind = (grid_kind)choice});
    } else if (choice == CHOICE_OPEN_FILE) {
        dialog_prompt(self, "Which file? One that is not there yet is a new map.", "", edit_named);
    } else {
        const draft_key *draft = &state->drafts[choice - FIRST_DRAFT];
        const char *name = draft->file.text[0] != '\0' ? draft->file.text : NULL;
        edit(self, (editor_request){.name = name, .kind = draft->kind, .level = draft->level + 1});
    }
}

static void choose_what_to_edit(menu *self)
{
    char *items = must_print("%sA file…\n", NEW_GRIDS);
    for (int i = 0; i < self->draft_count; i++) {
        const char *name = self->drafts[i].file.text;
        const char *last = strrchr(name, '/') != NULL ? strrchr(name, '/') + 1 : name;
        must_append(&items, "Unsaved work\t%.*s (%s)\n",
                    (int)strcspn(last[0] ? last : "untitled", "\n"), last[0] ? last : "untitled",
                    grid_kind_name((int)self->drafts[i].kind));
    }
    dialog_choose(&self->base, "Edit", items, self->draft_count > 0 ? FIRST_DRAFT : 0, edit_chosen);
    free(items);
}

static void edit_slot_as(void *self, int kind)
{
    const menu *state = self;
    const file_path slot = file_join(state->user->folder.text, slot_name(state->slot));
    edit(self, (editor_request){.name = slot.text, .kind = (grid_kind)kind});
}

static bool slot_is_used(const profile *user, int slot)
{
    const file_path path = file_join(user->folder.text, slot_name(slot));
    return file_exists(path.text) || draft_kind(user, &path) != KIND_ANY;
}

static void edit_slot(void *self, int slot)
{
    menu *state = self;
    state->slot = slot;
    if (slot_is_used(state->user, slot)) {
        edit_slot_as(self, KIND_ANY);
    } else {
        dialog_choose(self, slot_name(slot), NEW_GRIDS, 0, edit_slot_as);
    }
}

static void choose_slot(menu *self)
{
    char *items = NULL;
    for (int slot = 0; slot_name(slot) != NULL; slot++) {
        must_append(&items, "%s\t%s\n", slot_name(slot),
                    slot_is_used(self->user, slot) ? "" : "empty");
    }
    dialog_choose(&self->base, "Your slots", items, self->slot, edit_slot);
    free(items);
}

static void play_mines(void *self, int choice)
{
    const profile *user = ((const menu *)self)->user;
    gp_error error;
    screen *game = choice < MINES_PRESETS ? mines_screen_preset(user, (mines_preset)choice, &error)
                   : choice == MINES_PRESETS ? mines_screen_daily(user, &error)
                                             : mines_screen_continue(user, &error);
    open_or_say(self, game, NULL, &error);
}

static void choose_board(menu *self)
{
    char *items = NULL;
    for (int preset = 0; preset < MINES_PRESETS; preset++) {
        const mines_size size = mines_preset_size(preset);
        must_append(&items, "%s\t%dx%d with %d mines\n", mines_preset_name(preset), size.width,
                    size.height, size.mines);
    }
    must_append(&items, "daily\tthe board that everyone has today\n");
    gp_error error;
    mines_entry last = {0};
    const bool unfinished = mines_unfinished(self->user, NULL, &last, NULL, &error) && last.ticket;
    if (unfinished) {
        must_append(&items, "continue\tyour unfinished game: %s\n", last.board.text);
    }
    dialog_choose(&self->base, "Mines", items, unfinished ? MINES_PRESETS + 1 : 0, play_mines);
    free(items);
}

void menu_launch(menu *self)
{
    gp_error error;
    if (self->selected == ENTRY_PATH) {
        open_or_say(self, path_screen_new(&(path_setup){0}, &error), NULL, &error);
    } else if (self->selected == ENTRY_SOKOBAN) {
        open_or_say(self, sokoban_continue_screen(self->user, &error), NULL, &error);
    } else if (self->selected == ENTRY_MINES) {
        choose_board(self);
    } else if (profile_is_hosted(self->user)) {
        choose_slot(self);
    } else {
        choose_what_to_edit(self);
    }
}
