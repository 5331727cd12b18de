/* Saving, leaving and drafts: all the questions that keep work from being lost. */
#include "screens/editor/state.h"
#include "store/fail.h"
#include "ui/dialog.h"
#include "ui/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *saving_name(const editor *self)
{
    const char *name = self->file.name.text;
    const char *slash = strrchr(name, '/');
    return name[0] == '\0' ? "untitled" : slash != NULL && slash[1] != '\0' ? slash + 1 : name;
}

/* Frees the question. */
static void ask(editor *self, char *question, const action *choices)
{
    dialog_ask(&self->base, question, choices);
    free(question);
}

static bool is_local(const void *self)
{
    return !profile_is_hosted(((const editor *)self)->user);
}

static void drop_draft(editor *self, const draft_key *key)
{
    gp_error error;
    self->has_draft = self->has_draft && !draft_keep(self->user, key, NULL, &error);
}

bool saving_keep_draft(void *self)
{
    editor *edit = self;
    const draft_key key = draft_key_of(&edit->file);
    if (edit->discarding || sheet_is_saved(&edit->sheet)) {
        drop_draft(edit, &key);
        return true;
    }
    gp_error error;
    if (!draft_keep(edit->user, &key, edit->sheet.grid, &error)) {
        screen_say(self, TONE_WARNING, "Unsaved work is not backed up: %s.", error.message);
        return false;
    }
    edit->has_draft = true;
    return true;
}

static void finish_save(editor *self, const draft_key *old_key)
{
    sheet_mark_saved(&self->sheet);
    drop_draft(self, old_key);
    screen_say(&self->base, TONE_GOOD, "Saved %s.", saving_name(self));
    if (self->leaving) {
        screen_close(&self->base);
    }
}

static void refuse_to_replace(editor *self, const char *name)
{
    screen_say(&self->base, TONE_BAD, "Not saved: %s is there and cannot be read as a grid.", name);
}

static void write_copy(void *self)
{
    editor *edit = self;
    const draft_key key = draft_key_of(&edit->file);
    gp_error error;
    if (document_save_as(&edit->file, edit->copy_name.text, edit->sheet.grid, &error)) {
        finish_save(edit, &key);
    } else {
        const error_text told = error_describe(edit->copy_name.text, &error);
        screen_say(self, TONE_BAD, "%s.", told.text);
    }
}

static void name_given(void *self, const char *name)
{
    static const action CHOICES[] = {
        {"n", "No", NULL, NULL, NULL},
        {"y", "Replace it", NULL, write_copy, NULL},
        {0},
    };
    editor *edit = self;
    if (name[0] == '\0' || strcmp(name, "-") == 0 || strlen(name) >= sizeof edit->copy_name.text) {
        screen_say(self, TONE_WARNING, "Not saved: that is not a name for a file.");
        return;
    }
    snprintf(edit->copy_name.text, sizeof edit->copy_name.text, "%s", name);
    if (document_target(&edit->file, name) == TARGET_FOREIGN) {
        refuse_to_replace(edit, name);
    } else if (file_exists(name)) {
        ask(edit, must_print("%s exists. Replace all that is in it?", name), CHOICES);
    } else {
        write_copy(self);
    }
}

static void ask_name(void *self)
{
    static const char *const EXTENSIONS[] = {"txt", "xsb", "txt"};
    const editor *edit = self;
    const char *name = saving_name(edit);
    char *suggestion =
        must_print("%.*s%s.%s", (int)strcspn(name, "."), name,
                   edit->file.name.text[0] != '\0' ? "-copy" : "", EXTENSIONS[edit->file.kind]);
    dialog_prompt(self, "Save under what name?", suggestion, name_given);
    free(suggestion);
}

static void write_in_place(void *self)
{
    editor *edit = self;
    const draft_key key = draft_key_of(&edit->file);
    gp_error error;
    if (document_save(&edit->file, edit->sheet.grid, &error)) {
        finish_save(edit, &key);
    } else {
        screen_say(self, TONE_BAD, "%s: %s.%s", saving_name(edit), error.message,
                   is_local(self) ? " Press S to save a copy elsewhere." : "");
    }
}

static void check_target(void *self)
{
    static const action CHOICES[] = {
        {"c", "Save a copy", NULL, ask_name, is_local},
        {"r", "Replace it", NULL, write_in_place, NULL},
        {0},
    };
    editor *edit = self;
    const save_target target = document_target(&edit->file, edit->file.name.text);
    if (target == TARGET_FOREIGN) {
        refuse_to_replace(edit, saving_name(edit));
    } else if (target == TARGET_GRID) {
        ask(edit, must_print("%s has changed since it was opened.", saving_name(edit)), CHOICES);
    } else {
        write_in_place(self);
    }
}

static void begin_save(editor *self, bool leaving)
{
    static const action LOSSY[] = {
        {"c", "Save a copy", NULL, ask_name, is_local},
        {"s", "Save without", NULL, check_target, NULL},
        {0},
    };
    static const action UNWRITABLE[] = {{"c", "Save a copy", NULL, ask_name, NULL}, {0}};
    gesture_end(self);
    self->leaving = leaving;
    const char *name = saving_name(self);
    const char *loss = self->file.writable ? document_loss(&self->file, self->sheet.grid) : NULL;
    if (self->file.name.text[0] == '\0') {
        ask_name(self);
    } else if (!self->file.writable) {
        ask(self, must_print("gridplay can read %s but cannot write to it.", name), UNWRITABLE);
    } else if (loss != NULL) {
        ask(self, must_print("The format of %s cannot hold %s.", name, loss), LOSSY);
    } else {
        check_target(self);
    }
}

void saving_save(void *self)
{
    begin_save(self, false);
}

void saving_save_as(void *self)
{
    editor *edit = self;
    gesture_end(edit);
    edit->leaving = false;
    ask_name(self);
}

static void save_and_leave(void *self)
{
    begin_save(self, true);
}

static void discard_and_leave(void *self)
{
    ((editor *)self)->discarding = true;
    screen_changed(self);
    screen_close(self);
}

void saving_leave(void *self)
{
    static const action CHOICES[] = {
        {"s y Ctrl-S", "Save", NULL, save_and_leave, NULL},
        {"d n", "Discard", NULL, discard_and_leave, NULL},
        {"Esc", "Keep editing", NULL, NULL, NULL},
        {0},
    };
    editor *edit = self;
    gesture_end(edit);
    if (sheet_is_saved(&edit->sheet)) {
        screen_close(self);
    } else {
        ask(edit, must_print("%s has unsaved changes. Save them?", saving_name(edit)), CHOICES);
    }
}

static void restore_draft(void *self)
{
    editor *edit = self;
    sheet_redo(&edit->sheet);
    edit->has_draft = true;
    editor_changed(edit);
    screen_say(self, TONE_GOOD, "Restored. Press u to see it as it was last saved.");
}

static void discard_draft(void *self)
{
    editor *edit = self;
    edit->has_draft = true;
    screen_changed(self);
    screen_say(self, TONE_PLAIN, "Discarded. Until you next paint, U still brings it back.");
}

/* The draft is made a step and undone, so that restoring it is a redo. */
void saving_offer_draft(editor *self)
{
    static const action CHOICES[] = {
        {"r y", "Restore", NULL, restore_draft, NULL},
        {"d n", "Discard", NULL, discard_draft, NULL},
        {0},
    };
    const draft_key key = draft_key_of(&self->file);
    gp_grid *draft = NULL;
    gp_error error;
    if (!draft_load(self->user, &key, &draft, &error)) {
        screen_say(&self->base, TONE_WARNING, "Unsaved work is not backed up: %s.", error.message);
    }
    if (draft == NULL) {
        return;
    }
    sheet_commit(&self->sheet);
    const unsigned long revision = self->sheet.revision;
    sheet_replace(&self->sheet, draft);
    gp_grid_free(draft);
    if (self->sheet.revision != revision && sheet_undo(&self->sheet)) {
        ask(self,
            must_print("There is unsaved work on %s from last time. Restore it?",
                       saving_name(self)),
            CHOICES);
    }
}
