#include "screens/editor/state.h"
#include "store/fail.h"
#include "ui/app.h"
#include "ui/chrome.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { HOSTED_HISTORY = 1 << 20 };

void editor_changed(editor *self)
{
    if (self->sheet.revision != self->drawn_revision) {
        screen_changed(&self->base);
    }
    if (self->sheet.forgot) {
        self->sheet.forgot = false;
        screen_say(&self->base, TONE_WARNING,
                   "There was no room for more undo, so it starts afresh.");
    }
}

void editor_commit(editor *self)
{
    sheet_commit(&self->sheet);
    editor_changed(self);
}

/* Done when drawing, so that a burst of strokes costs the palette one refresh. */
static void catch_up(editor *self)
{
    if (self->drawn_revision != self->sheet.revision) {
        self->drawn_revision = self->sheet.revision;
        self->palette->refresh(self);
    }
}

void editor_settle(editor *self)
{
    gesture_end(self);
    catch_up(self);
}

int editor_max_side(const editor *self)
{
    return profile_is_hosted(self->user) ? HOSTED_MAX_SIDE : grid_kind_max_side(self->file.kind);
}

static bool interrupt(editor *self, int key)
{
    return self->palette->interrupt != NULL && self->palette->interrupt(self, key);
}

/* A marker's key puts it at the cursor, and leaves the brush as it was. */
static bool intercept(void *self, int key)
{
    editor *edit = self;
    if (interrupt(edit, key)) {
        return true;
    }
    for (const brush *each = edit->palette->brushes; each->keys != NULL; each++) {
        if (!keys_match(each->keys, key)) {
            continue;
        }
        gesture_end(edit);
        if (each->sets & edit->palette->markers) {
            editor_place(edit, each, edit->view.cursor);
            editor_commit(edit);
        } else {
            edit->brush = (int)(each - edit->palette->brushes);
        }
        return true;
    }
    return false;
}

static void press_button(editor *self, const button *pressed)
{
    if (pressed->brush >= 0) {
        gesture_end(self);
        self->brush = pressed->brush;
    } else if (pressed->key != 'd' || self->tool != TOOL_DRAW) {
        app_press(self->base.app, pressed->key);
    }
}

static void point(void *self, const mouse *pointer)
{
    editor *edit = self;
    spot cell;
    if (pointer->kind == MOUSE_PRESS) {
        const button *pressed = toolbar_button_at(edit, pointer->at);
        edit->pointing = false;
        if (interrupt(edit, 0) || pointer->button == BUTTON_MIDDLE) {
            return;
        }
        if (pressed != NULL) {
            press_button(edit, pressed);
        } else if (viewport_point(&edit->view, pointer, &cell)) {
            edit->pointing = true;
            gesture_begin(edit, cell, pointer->button == BUTTON_RIGHT);
        }
    } else if (edit->pointing) {
        viewport_point(&edit->view, pointer, &cell);
        gesture_move(edit, cell);
        if (pointer->kind == MOUSE_RELEASE) {
            gesture_end(edit);
            edit->pointing = false;
        }
    }
}

/* Blank cells get a dot each, so that they can be counted. */
static const look RULED = {{"· "}, {". "}};

static tile tile_at(const void *self, spot cell)
{
    const editor *edit = self;
    tile shown = edit->palette->tile_at(self, cell);
    if (shown.look == edit->blank_look) {
        shown.look = &RULED;
        shown.style.ink = HUE(239, BASIC_BLUE);
    }
    if (rect_contains(edit->selection, cell)) {
        const bool is_blank = shown.look == &RULED;
        shown.style = (style){HUE(117, BASIC_CYAN), HUE(25, BASIC_BLUE), MARK_STANDOUT};
        shown.dot = is_blank ? shown.style.paper : shown.style.ink;
    }
    return shown;
}

static void describe_gesture(const editor *self, frame *out)
{
    const gesture *now = &self->gesture;
    const rect span = rect_between(now->anchor, now->last);
    if (now->kind == GESTURE_PASTE) {
        frame_status(out, TONE_PLAIN,
                     "Move it into place, then Space or click. F V R flip and turn.");
    } else if (now->kind == GESTURE_TOOL && self->tool != TOOL_DRAW && self->tool != TOOL_FILL) {
        frame_status(out, TONE_PLAIN, "From %d,%d to %d,%d: %d x %d.", now->anchor.x, now->anchor.y,
                     now->last.x, now->last.y, span.width, span.height);
    } else if (now->kind != GESTURE_NONE && !self->pointing) {
        frame_status(out, TONE_PLAIN, "The pen is down: move to paint, and Space lifts it.");
    } else if (now->kind == GESTURE_NONE && self->selection.width > 0) {
        frame_status(out, TONE_PLAIN, "%d x %d selected: c copies, x cuts, F V R flip and turn.",
                     self->selection.width, self->selection.height);
    }
}

static void draw(void *self, frame *out)
{
    editor *edit = self;
    const palette *kind = edit->palette;
    catch_up(edit);
    char level[32] = "";
    if (edit->file.levels > 1 && edit->file.bytes != NULL) {
        snprintf(level, sizeof level, ", level %d", edit->file.level + 1);
    }
    frame_title(out, "Editor · %.150s%s%s", saving_name(edit), level,
                sheet_is_saved(&edit->sheet) ? "" : " (unsaved)");
    kind->describe(self, out);
    describe_gesture(edit, out);

    const rect area = out->area;
    const gp_grid *grid = edit->sheet.grid;
    toolbar_draw(edit, out->canvas, (rect){area.x, area.y, area.width, TOOLBAR_ROWS});
    viewport_draw(&edit->view, out->canvas,
                  (rect){area.x, area.y + TOOLBAR_ROWS, area.width, area.height - TOOLBAR_ROWS},
                  &(scene){grid->width, grid->height, self, tile_at, kind->landmark});
}

/* The sides are odd because mazes fit those best. */
static void fit_window(editor *self)
{
    const rect room = chrome_inside(&self->base.app->canvas);
    const spot most = self->palette->largest_new;
    const int width = clamp((room.width / 2 - 1) | 1, 9, lesser(most.x, editor_max_side(self)));
    const int height =
        clamp((room.height - TOOLBAR_ROWS - 1) | 1, 5, lesser(most.y, editor_max_side(self)));
    sheet_resize(&self->sheet, width, height);
    sheet_forget(&self->sheet);
}

static void open_editor(void *self)
{
    editor *edit = self;
    if (edit->fits_window) {
        fit_window(edit);
    }
    saving_offer_draft(edit);
}

static void tick(void *self)
{
    editor *edit = self;
    catch_up(edit);
    edit->palette->tick(self);
}

static void free_editor(void *self)
{
    editor *edit = self;
    if (edit->palette->free != NULL) {
        edit->palette->free(self);
    }
    sheet_free(&edit->sheet);
    gp_grid_free(edit->clipboard);
    document_free(&edit->file);
}

static const screen_type EDITOR = {
    .name = "Editor",
    .about = "Drag with the left button to paint and with the right to erase. A click toggles a "
             "cell. Drag the start, the goal or the player to move it. The tool bar can be "
             "clicked, and the wheel scrolls.\n\n"
             "Unsaved work is kept as a draft, and offered when you next open the same file.",
    .actions = EDITOR_ACTIONS,
    .draw = draw,
    .open = open_editor,
    .tick = tick,
    .intercept = intercept,
    .point = point,
    .leave = saving_leave,
    .save = saving_keep_draft,
    .free = free_editor,
};

/* A file with nothing in it yet is of its draft's kind, or else what its name suggests. */
static grid_kind kind_of_new(const profile *user, const document *file)
{
    const draft_key key = draft_key_of(file);
    const grid_kind drafted = draft_kind(user, &key.file);
    if (drafted != KIND_ANY) {
        return drafted;
    }
    const char *extension = strrchr(file->name.text, '.');
    extension = extension != NULL ? extension : "";
    if (strcasecmp(extension, ".sok") == 0 || strcasecmp(extension, ".xsb") == 0) {
        return KIND_SOKOBAN;
    }
    return strcasecmp(extension, ".mbf") == 0 ? KIND_MINES : KIND_PATH;
}

/* Frees `read`, which may be NULL. */
static gp_grid *starting_grid(gp_grid *read, const palette *kind, int most, gp_error *error)
{
    if (read == NULL) {
        return gp_grid_new(1, 1, kind->blank, error);
    }
    const int margin = clamp((most - greater(read->width, read->height)) / 2, 0, kind->margin);
    if (margin == 0) {
        return read;
    }
    gp_grid *grid =
        gp_grid_new(read->width + 2 * margin, read->height + 2 * margin, kind->blank, error);
    for (int y = 0; grid != NULL && y < read->height; y++) {
        memcpy(&grid->cells[(y + margin) * grid->width + margin], &read->cells[y * read->width],
               (size_t)read->width);
    }
    gp_grid_free(read);
    return grid;
}

/* A new grid starts at the size asked for; a file's is resized as a step that can be undone. */
static bool take_size(editor *self, const editor_request *request, bool is_new, gp_error *error)
{
    const int most = editor_max_side(self);
    self->fits_window = is_new && request->width == 0;
    if (request->width > most || request->height > most) {
        return fail(error, GP_ERROR_LIMIT, "a %s can be at most %d x %d", self->palette->noun, most,
                    most);
    }
    if (request->width > 0 && !sheet_resize(&self->sheet, request->width, request->height)) {
        return fail(error, GP_ERROR_MEMORY, "out of memory");
    }
    sheet_commit(&self->sheet);
    if (is_new) {
        sheet_forget(&self->sheet);
    }
    return true;
}

screen *editor_new(const profile *user, const editor_request *request, gp_error *error)
{
    static const palette *const PALETTES[] = {&PATH_PALETTE, &SOKOBAN_PALETTE, &MINES_PALETTE};
    document file;
    gp_grid *read = NULL;
    if (!document_open(&file, request->name, request->kind, request->level, &read, error)) {
        return NULL;
    }
    const bool is_new = read == NULL;
    file.kind = file.kind != KIND_ANY ? file.kind : kind_of_new(user, &file);
    const palette *kind = PALETTES[file.kind];
    editor *self = screen_new(&EDITOR, kind->size);
    self->base.view = &self->view;
    self->base.more_actions = kind->actions;
    self->view.shows_cursor = true;
    self->user = user;
    self->palette = kind;
    self->blank_look = kind->tile_of((theme){0}, kind->blank).look;
    self->file = file;
    self->sheet = sheet_make(starting_grid(read, kind, editor_max_side(self), error), kind->blank);
    self->sheet.limit = profile_is_hosted(user) ? HOSTED_HISTORY : 0;
    self->drawn_revision = ULONG_MAX;
    if (self->sheet.grid == NULL || !take_size(self, request, is_new, error)) {
        screen_free(&self->base);
        return NULL;
    }
    return &self->base;
}
