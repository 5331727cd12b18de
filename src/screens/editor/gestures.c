/* The tools. The mouse and the keys both drive them through begin, move and end. */
#include "screens/editor/state.h"

static painter painter_of(editor *self, brush with)
{
    return (painter){&self->sheet, with, self->palette->markers};
}

const brush *editor_marker_in(const editor *self, spot cell)
{
    const unsigned char markers = sheet_get(&self->sheet, cell) & self->palette->markers;
    for (const brush *each = self->palette->brushes; each->keys != NULL; each++) {
        if (each->sets & markers) {
            return each;
        }
    }
    return NULL;
}

static brush chosen_brush(const editor *self, bool erasing)
{
    const brush eraser = {.sets = self->palette->blank};
    return erasing ? eraser : self->palette->brushes[self->brush];
}

void editor_place(editor *self, const brush *marker, spot cell)
{
    const painter with = painter_of(self, *marker);
    const brush *other = editor_marker_in(self, cell);
    if (other != NULL && other->sets != marker->sets) {
        screen_say(&self->base, TONE_WARNING, "The %s is there.", other->name);
    }
    paint_cell(&with, cell);
}

static void use_tool(editor *self, spot cell)
{
    const gesture *now = &self->gesture;
    const painter with = painter_of(self, now->brush);
    const rect area = rect_between(now->anchor, cell);
    switch (self->tool) {
    case TOOL_DRAW:
        paint_line(&with, now->last, cell);
        break;
    case TOOL_LINE:
        paint_line(&with, now->anchor, cell);
        break;
    case TOOL_OUTLINE:
        paint_outline(&with, area);
        break;
    case TOOL_BLOCK:
        paint_block(&with, area);
        break;
    case TOOL_FILL:
        paint_flood(&with, cell);
        break;
    case TOOL_SELECT:
        self->selection = area;
        break;
    }
}

/* All but the pen start afresh at each move, which on a large map is slow. So they wait until the
 * screen is drawn, and a burst of moves costs no more than one. */
void gesture_catch_up(editor *self)
{
    gesture *now = &self->gesture;
    if (!now->behind) {
        return;
    }
    now->behind = false;
    sheet_roll_back(&self->sheet);
    if (now->kind == GESTURE_TOOL) {
        use_tool(self, now->last);
    } else if (now->kind == GESTURE_MARKER) {
        self->base.said.text[0] = '\0';
        editor_place(self, &now->brush, now->last);
    } else {
        clipboard_stamp(self, now->last);
    }
    editor_changed(self);
}

static void act_at(editor *self, spot cell)
{
    gesture *now = &self->gesture;
    now->behind = now->kind != GESTURE_TOOL || self->tool != TOOL_DRAW;
    if (!now->behind) {
        use_tool(self, cell);
        editor_changed(self);
    }
    now->last = cell;
}

/* A press on a marker picks it up, whatever the tool, unless that is for selecting. */
void gesture_begin(editor *self, spot cell, bool erasing)
{
    gesture *now = &self->gesture;
    if (now->kind != GESTURE_PASTE) {
        gesture_end(self);
        *now = (gesture){GESTURE_TOOL, chosen_brush(self, erasing), .anchor = cell, .last = cell};
        self->selection = (rect){0};
        const brush *held = erasing ? NULL : editor_marker_in(self, cell);
        const bool places = now->brush.sets & self->palette->markers;
        now->toggles = self->tool == TOOL_DRAW && !erasing && !places;
        if (self->tool != TOOL_SELECT && (held != NULL || places)) {
            now->kind = GESTURE_MARKER;
            now->brush = held != NULL ? *held : now->brush;
        }
    }
    act_at(self, cell);
}

void gesture_move(editor *self, spot cell)
{
    if (self->gesture.kind != GESTURE_NONE && !spot_equal(cell, self->gesture.last)) {
        self->gesture.moved = true;
        act_at(self, cell);
    }
}

void gesture_end(editor *self)
{
    const gesture *now = &self->gesture;
    if (now->kind == GESTURE_NONE) {
        return;
    }
    gesture_catch_up(self);
    if (now->toggles && !now->moved) {
        const painter with = painter_of(self, chosen_brush(self, false));
        sheet_roll_back(&self->sheet);
        paint_toggle(&with, now->anchor);
    }
    self->gesture = (gesture){0};
    editor_commit(self);
}

void gesture_cancel(editor *self)
{
    self->gesture = (gesture){0};
    self->selection = (rect){0};
    sheet_roll_back(&self->sheet);
    editor_changed(self);
}
