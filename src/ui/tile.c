#include "ui/tile.h"

#include "ui/text.h"

#include <string.h>

static bool is_rich(const canvas *page)
{
    return page->theme.unicode && page->theme.colors > 0;
}

static void draw_art(canvas *page, spot at, const char *art, style pen)
{
    for (spot next = at; *art != '\0';) {
        if (*art == '\n') {
            next = (spot){at.x, next.y + 1};
            art++;
            continue;
        }
        const wchar_t glyph = text_take(&art);
        canvas_put(page, next, glyph, pen);
        next.x += text_glyph_width(glyph);
    }
}

static spot label_of(spot at, int size)
{
    return (spot){at.x + size, at.y + size / 2};
}

void tile_draw(canvas *page, spot at, int size, tile cell)
{
    const bool rich = is_rich(page) && cell.look->rich[0] != NULL;
    const char *const *art = rich ? cell.look->rich : cell.look->plain;
    const rect whole = {at.x, at.y, tile_width(size), tile_height(size)};
    if (art[size] != NULL) {
        canvas_fill(page, whole, L' ', cell.style);
        draw_art(page, at, art[size], cell.style);
        return;
    }
    const char *rest = art[0];
    const wchar_t first = text_take(&rest);
    const bool is_texture = *rest != '\0' && text_take(&rest) == first;
    canvas_fill(page, whole, is_texture ? first : L' ', cell.style);
    draw_art(page, label_of(at, size), art[0], cell.style);
}

/* Solid blocks would hide the highlight, so they show as a wall does, or as shading. */
static wchar_t under_cursor(wchar_t glyph)
{
    return glyph == L'█' ? L'#' : glyph >= L'▀' && glyph <= L'▟' ? L'░' : glyph;
}

/* With no colour, reverse would be lost on what is reversed already, such as a selection. */
style tile_cursor_style(const canvas *page, spot at)
{
    const bool is_reversed = canvas_get(page, at).style.marks & MARK_REVERSE;
    return page->theme.colors == 0 && is_reversed ? (style){0, 0, MARK_BOLD | MARK_UNDERLINE}
                                                  : STYLE_CURSOR;
}

/* Only the middle row of a large tile is marked: the rest would double the bytes sent. */
void tile_draw_cursor(canvas *page, spot at, int size)
{
    const int last = tile_width(size) - 1;
    for (int column = 0; column <= last; column++) {
        const spot here = {at.x + column, label_of(at, size).y};
        wchar_t glyph = under_cursor(canvas_get(page, here).glyph);
        if (size > 0 && (column == 0 || column == last)) {
            glyph = column == 0 ? L'[' : L']';
        }
        canvas_put(page, here, glyph, tile_cursor_style(page, here));
    }
}

static hue dot_of(tile cell)
{
    return cell.dot != 0 ? cell.dot : cell.style.paper;
}

/* The character that stands for a cell. Plain floor is left blank, to set off the rest. */
static wchar_t mark_of(tile cell)
{
    const char *face = cell.look != NULL ? cell.look->plain[0] : "";
    const char mark = face[strspn(face, " ")];
    return mark == '\0' || (mark == '.' && cell.rank == 0) ? L' ' : (wchar_t)mark;
}

static void draw_plain_dots(canvas *page, spot at, tile upper, tile lower)
{
    const int walls = (mark_of(upper) == L'#') + 2 * (mark_of(lower) == L'#');
    const bool lower_shows = lower.rank > upper.rank || mark_of(upper) == L' ';
    const tile shown = lower_shows && lower.look != NULL ? lower : upper;
    const bool draws_walls = walls != 0 && mark_of(shown) == L'#';
    canvas_put(page, at, draws_walls ? L" ▀▄█"[walls] : mark_of(shown), shown.style);
}

void tile_draw_dots(canvas *page, spot at, tile upper, tile lower)
{
    if (is_rich(page)) {
        const wchar_t glyph = dot_of(upper) == dot_of(lower) ? L' ' : L'▀';
        canvas_put(page, at, glyph, (style){dot_of(upper), dot_of(lower), 0});
    } else {
        draw_plain_dots(page, at, upper, lower);
    }
}
