#include "term/output.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>

/* What each part of a change costs to send, roughly. */
enum { MOVE_BYTES = 8, HUE_BYTES = 11, MARK_BYTES = 30, WIDE_GLYPH_BYTES = 3 };

static int color_of(hue tint, int colors)
{
    const int basic = tint >> 8 & 0xf;
    if (tint == 0 || (colors < 256 && basic == BASIC_DEFAULT)) {
        return -1;
    }
    return colors >= 256 ? tint & 0xff : basic;
}

/* Eight colours make only 64 pairs, and alloc_pair recycles the oldest when they run out. */
static int pair_of(style pen, int colors)
{
    const int ink = color_of(pen.ink, colors);
    const int paper = color_of(pen.paper, colors);
    return ink < 0 && paper < 0 ? 0 : greater(alloc_pair(ink, paper), 0);
}

static void put(spot at, canvas_cell cell, int colors)
{
    const uint8_t marks = cell.style.marks;
    const attr_t attributes = (marks & MARK_BOLD ? A_BOLD : 0) |
                              (marks & MARK_UNDERLINE ? A_UNDERLINE : 0) |
                              (marks & MARK_REVERSE ? A_REVERSE : 0);
    attr_set(attributes, (short)pair_of(cell.style, colors), NULL);
    mvaddnwstr(at.y, at.x, &cell.glyph, 1);
}

/* curses finds scrolled lines by their text alone. On a board of like rows it would take the
 * cursor's row for one, scroll, and have every colour to repaint. A row in which it has forgotten
 * one cell matches no other, and this cell is about to be sent anyway. */
static void keep_from_scrolling(spot at)
{
    WINDOW *cell = derwin(stdscr, 1, 1, at.y, at.x);
    if (cell != NULL) {
        redrawwin(cell);
        delwin(cell);
    }
}

static int cost_of_style(style from, style to)
{
    return from.marks != to.marks ? MARK_BYTES
                                  : HUE_BYTES * ((from.ink != to.ink) + (from.paper != to.paper));
}

/* Returns whether the whole row went. */
static bool show_row(output *sink, const canvas *page, int y, int budget, int *bytes)
{
    style pen = STYLE_PLAIN;
    int column = -1;
    for (int x = 0; x < page->width; x++) {
        const canvas_cell cell = page->cells[y * page->width + x];
        canvas_cell *shown = &sink->shown.cells[y * page->width + x];
        if (cell.glyph == shown->glyph && cost_of_style(shown->style, cell.style) == 0) {
            continue;
        }
        if (*bytes >= budget && cell.glyph != 0) {
            return false;
        }
        if (column < 0) {
            keep_from_scrolling((spot){x, y});
        }
        *shown = cell;
        if (cell.glyph != 0) {
            put((spot){x, y}, cell, page->theme.colors);
        }
        *bytes += (x == column ? 0 : MOVE_BYTES) + cost_of_style(pen, cell.style) +
                  (cell.glyph > 0x7f ? WIDE_GLYPH_BYTES : 1);
        pen = cell.style;
        column = x + 1;
    }
    return true;
}

frame_cost output_show(output *sink, const canvas *page, int budget)
{
    if (sink->shown.cells == NULL || sink->shown.width != page->width ||
        sink->shown.height != page->height) {
        canvas_resize(&sink->shown, page->width, page->height);
        attr_set(A_NORMAL, 0, NULL);
        clear();
    }
    frame_cost cost = {.complete = true};
    for (int i = 0; i < page->height && cost.complete; i++) {
        const int y = (sink->next_row + i) % page->height;
        if (!show_row(sink, page, y, budget, &cost.bytes)) {
            cost.complete = false;
            sink->next_row = y + (i == 0);
        }
    }
    refresh();
    return cost;
}

void output_forget(output *sink)
{
    canvas_free(&sink->shown);
}
