/* Keeps unsaved work as a draft, and brings a draft back. */
#include "screens/editor/state.h"
#include "ui/dialog.h"

#include <string.h>

static bool keep(editor *self, const draft_key *key, const gp_grid *grid)
{
    gp_error error;
    const bool kept = draft_keep(self->user, key, grid, &error);
    if (!kept) {
        screen_say(&self->base, TONE_WARNING, "Unsaved work is not backed up: %s.", error.message);
    }
    return kept;
}

bool recovery_keep_draft(void *self)
{
    editor *edit = self;
    const draft_key key = draft_key_of(&edit->file, edit->draft_id);
    if (edit->discarding || sheet_is_saved(&edit->sheet)) {
        gp_error error;
        edit->has_draft = edit->has_draft && !draft_keep(edit->user, &key, NULL, &error);
        return true;
    }
    const bool kept = keep(edit, &key, edit->sheet.grid);
    edit->has_draft = edit->has_draft || kept;
    return kept;
}

static gp_grid *load_offered(editor *self)
{
    gp_grid *draft = NULL;
    gp_error error;
    if (!draft_load(self->user, &self->offered, &draft, &error)) {
        screen_say(&self->base, TONE_WARNING, "Unsaved work is not backed up: %s.", error.message);
    }
    return draft;
}

/* History begins at the draft, so that no undo can leave it behind unasked. The old draft goes
 * only once this editor's own has been written. */
void recovery_restore(void *self)
{
    editor *edit = self;
    gp_grid *draft = load_offered(edit);
    if (draft == NULL) {
        return;
    }
    sheet_start_from(&edit->sheet, draft);
    screen_say(self, TONE_GOOD, "Restored, and not yet saved.");
    if (recovery_keep_draft(self)) {
        keep(edit, &edit->offered, NULL);
    }
}

static void discard(void *self)
{
    editor *edit = self;
    keep(edit, &edit->offered, NULL);
    recovery_offer(edit);
}

static void confirm_discard(void *self)
{
    static const action CHOICES[] = {
        {"n", "No", NULL, recovery_offer, NULL},
        {"y", "Discard it", NULL, discard, NULL},
        {0},
    };
    dialog_ask(self, "Discard that work for good?", CHOICES);
}

void recovery_offer(void *self)
{
    static const action CHOICES[] = {
        {"r y", "Restore", NULL, recovery_restore, NULL},
        {"d", "Discard", NULL, confirm_discard, NULL},
        {"Esc n q", "Keep it for later", NULL, NULL, NULL},
        {0},
    };
    editor *edit = self;
    edit->offered = draft_latest(edit->user, &edit->file);
    gp_grid *draft = load_offered(edit);
    const gp_grid *grid = edit->sheet.grid;
    if (draft == NULL) {
        return;
    }
    if (sheet_is_saved(&edit->sheet) && draft->width == grid->width &&
        draft->height == grid->height &&
        memcmp(draft->cells, grid->cells, gp_grid_area(grid)) == 0) {
        keep(edit, &edit->offered, NULL);
    } else {
        const draft_date date = draft_date_of(&edit->offered);
        dialog_ask_about(self, CHOICES, "There is unsaved work on %s from %s.\nRestore it?",
                         editor_name(edit), date.text);
    }
    gp_grid_free(draft);
}
