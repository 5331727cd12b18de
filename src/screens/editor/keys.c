/* The keys that every palette shares. */
#include "screens/editor/state.h"
#include "ui/dialog.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_in_gesture(const void *self)
{
    return ((const editor *)self)->gesture.kind != GESTURE_NONE;
}

static bool has_selection(const void *self)
{
    return ((const editor *)self)->selection.width > 0;
}

static bool can_lower_pen(const void *self)
{
    return ((const editor *)self)->tool == TOOL_DRAW && !is_in_gesture(self);
}

static bool is_local(const void *self)
{
    return !profile_is_hosted(((const editor *)self)->user);
}

static void move(void *self)
{
    editor *edit = self;
    screen_move_cursor(self);
    gesture_move(edit, edit->view.cursor);
}

static void finish(void *self)
{
    gesture_end(self);
}

static void cancel(void *self)
{
    gesture_cancel(self);
}

/* Tools that need a second corner wait for a second Space. */
static void use_tool(void *self)
{
    editor *edit = self;
    gesture_begin(edit, edit->view.cursor, false);
    if (edit->tool == TOOL_DRAW || edit->tool == TOOL_FILL) {
        gesture_end(edit);
    }
}

static void lower_pen(void *self)
{
    editor *edit = self;
    gesture_begin(edit, edit->view.cursor, false);
    edit->gesture.toggles = false;
}

static void choose_tool(void *self)
{
    static const char KEYS[] = "dioOfv";
    editor *edit = self;
    gesture_end(edit);
    edit->tool = (tool)(strchr(KEYS, screen_key(self)) - KEYS);
}

static void next_brush(void *self)
{
    editor *edit = self;
    int count = 0;
    while (edit->palette->brushes[++count].keys != NULL) {
    }
    edit->brush = (edit->brush + (screen_key(self) == KEYCODE_TAB ? 1 : count - 1)) % count;
}

static void undo_or_redo(void *self)
{
    editor *edit = self;
    const bool undoes = screen_key(self) == 'u';
    gesture_end(edit);
    if (!(undoes ? sheet_undo(&edit->sheet) : sheet_redo(&edit->sheet))) {
        screen_say(self, TONE_PLAIN, "There is nothing to %s.", undoes ? "undo" : "redo");
    }
    edit->selection = (rect){0};
    editor_changed(edit);
}

static void clear_all(void *self)
{
    editor *edit = self;
    gesture_end(edit);
    paint_block(&(painter){&edit->sheet, {.sets = edit->palette->blank}, edit->palette->markers},
                (rect){0, 0, edit->sheet.grid->width, edit->sheet.grid->height});
    screen_say(self, TONE_PLAIN, "Cleared. Press u to bring it back.");
    editor_commit(edit);
}

static void resize_to(void *self, const char *text)
{
    editor *edit = self;
    const int most = editor_max_side(edit);
    char *rest = NULL;
    const long width = strtol(text, &rest, 10);
    rest += strspn(rest, " xX*,");
    const long height = *rest != '\0' ? strtol(rest, &rest, 10) : width;
    if (rest[strspn(rest, " ")] != '\0' || width < 1 || height < 1 || width > most ||
        height > most) {
        screen_say(self, TONE_BAD, "A size is N or WxH, from 1 x 1 to %d x %d.", most, most);
    } else if (!sheet_resize(&edit->sheet, (int)width, (int)height)) {
        sheet_roll_back(&edit->sheet);
        screen_say(self, TONE_BAD, "There is not enough memory for that.");
    }
    edit->selection = (rect){0};
    editor_commit(edit);
}

static void ask_size(void *self)
{
    editor *edit = self;
    gesture_end(edit);
    char size[32];
    snprintf(size, sizeof size, "%dx%d", edit->sheet.grid->width, edit->sheet.grid->height);
    dialog_prompt(self, "The new size, as WxH. The top left corner stays where it is.", size,
                  resize_to);
}

static void tell_position(void *self)
{
    const spot cell = ((editor *)self)->view.cursor;
    screen_say(self, TONE_PLAIN, "The cursor is at %d,%d.", cell.x, cell.y);
}

const action EDITOR_ACTIONS[] = {
    {"arrows hjkl", NULL, "Move the cursor", move, NULL},
    {"Shift-arrows HJKL", NULL, "Move it eight cells", move, NULL},
    {"Space Enter", "done", NULL, finish, is_in_gesture},
    {"d", NULL, NULL, finish, is_in_gesture},
    {"Esc", "cancel", NULL, cancel, is_in_gesture},
    {"Space", "paint", "Use the tool here; a shape ends at the next Space", use_tool, NULL},
    {"Esc", NULL, "Cancel a shape or a selection", cancel, has_selection},
    {"Ctrl-S", "save", "Save", saving_save, NULL},
    {"S", NULL, "Save a copy under another name", saving_save_as, is_local},
    {"d", NULL, "Draw; again, put the pen down so that moving paints", lower_pen, can_lower_pen},
    {"d", NULL, NULL, choose_tool, NULL},
    {"i", NULL, "Line", choose_tool, NULL},
    {"o/O", NULL, "Rectangle, as an outline or a solid block", choose_tool, NULL},
    {"f", NULL, "Flood fill", choose_tool, NULL},
    {"v", NULL, "Select", choose_tool, NULL},
    {"Tab Shift-Tab", NULL, "The next brush, or the one before", next_brush, NULL},
    {"c", NULL, "Copy the selection", clipboard_copy, NULL},
    {"x Delete", NULL, "Cut the selection, or clear this cell", clipboard_cut, NULL},
    {"p", NULL, "Paste; move it into place, then Space", clipboard_paste, NULL},
    {"F/V", NULL, "Flip the paste, selection or grid, across or down", clipboard_transform, NULL},
    {"R", NULL, "Turn it clockwise", clipboard_transform, NULL},
    {"u/U", NULL, "Undo or redo a stroke", undo_or_redo, NULL},
    {"r", NULL, "Clear the grid", clear_all, NULL},
    {"z", NULL, "Change its size", ask_size, NULL},
    {"Ctrl-G", NULL, "Say where the cursor is", tell_position, NULL},
    {0},
};
