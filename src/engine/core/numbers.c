/* An array is read twice: a survey of its brackets decides the layout, and then the cells are
 * taken in that layout. */
#include "engine/core/numbers.h"

#include "engine/core/error.h"

#include <string.h>

enum { MAX_DEPTH = 32, TOO_LARGE = 1000 };
enum { SAMPLE_BYTES = 2 << 20 }; /* enough to tell the kind: the largest level fits */
enum { WALL = 1, PLAYER = 2, BOX = 3, GOAL = 10 };

/* The zero value is for every byte that has no place in an array. */
typedef enum { STRAY, NUMBER, OPEN, CLOSE, SEMICOLON, GAP, LINE_END, END } token;

static const unsigned char TOKENS[256] = {
    ['0'] = NUMBER, ['1'] = NUMBER, ['2'] = NUMBER, ['3'] = NUMBER,    ['4'] = NUMBER,
    ['5'] = NUMBER, ['6'] = NUMBER, ['7'] = NUMBER, ['8'] = NUMBER,    ['9'] = NUMBER,
    ['['] = OPEN,   ['{'] = OPEN,   ['('] = OPEN,   [';'] = SEMICOLON, [']'] = CLOSE,
    ['}'] = CLOSE,  [')'] = CLOSE,  [' '] = GAP,    ['\t'] = GAP,      [','] = GAP,
    ['"'] = GAP,    ['\''] = GAP,
};

static token token_of(char byte)
{
    return (token)TOKENS[(unsigned char)byte];
}

gp_line gp_numbers_comment(gp_line line)
{
    const gp_line whole = gp_line_trim(line);
    if (whole.length > 0 && whole.text[0] == ';') {
        return whole;
    }
    const char *end = whole.text + whole.length;
    const char *start = memchr(whole.text, '/', whole.length);
    if (start == NULL || start + 1 == end || start[1] != '/') {
        start = end;
    }
    return (gp_line){start, (size_t)(end - start), line.number};
}

static gp_line without_comment(gp_line line)
{
    line.length = (size_t)(gp_numbers_comment(line).text - line.text);
    return line;
}

typedef struct {
    gp_lines lines;
    gp_line line;
    size_t next;
    bool packed; /* rows such as 00110, in which each digit is a number */
    int column;  /* of the last token */
    int value;   /* of the last number */
} scanner;

static bool scan_byte(scanner *scan, char byte)
{
    const bool found = scan->next < scan->line.length && scan->line.text[scan->next] == byte;
    scan->next += found;
    return found;
}

/* Numerical libraries write 1 as "1." or "1.000e+00". */
static void skip_empty_fraction(scanner *scan)
{
    const size_t point = scan->next;
    if (!scan_byte(scan, '.')) {
        return;
    }
    while (scan_byte(scan, '0')) {
    }
    if (scan_byte(scan, 'e') && scan_byte(scan, '+')) {
        while (scan_byte(scan, '0')) {
        }
    }
    if (scan->next < scan->line.length && token_of(scan->line.text[scan->next]) == NUMBER) {
        scan->next = point; /* not whole after all, so the point is a stray */
    }
}

static int scan_number(scanner *scan)
{
    const gp_line *line = &scan->line;
    int value = line->text[scan->next - 1] - '0';
    while (!scan->packed && scan->next < line->length &&
           token_of(line->text[scan->next]) == NUMBER) {
        const int digit = line->text[scan->next++] - '0';
        value = value < TOO_LARGE ? value * 10 + digit : value;
    }
    skip_empty_fraction(scan);
    return value;
}

static token scan_token(scanner *scan)
{
    while (scan->next < scan->line.length) {
        const token kind = token_of(scan->line.text[scan->next++]);
        if (kind != GAP) {
            scan->column = (int)scan->next;
            scan->value = kind == NUMBER ? scan_number(scan) : 0;
            return kind;
        }
    }
    if (scan->next++ == scan->line.length) {
        return LINE_END;
    }
    gp_line line;
    if (!gp_lines_next(&scan->lines, &line)) {
        return END;
    }
    scan->line = without_comment(line);
    scan->next = 0;
    return GAP;
}

bool gp_numbers_opening(gp_line line, gp_line *name)
{
    line = without_comment(line);
    const char *equals = memchr(line.text, '=', line.length);
    *name = (gp_line){line.text, equals ? (size_t)(equals + 1 - line.text) : 0, line.number};
    scanner scan = {.line = line, .next = name->length};
    const token first = scan_token(&scan);
    int numbers = 0;
    int bits = 0;
    int words = 0;
    for (token kind = first, last = GAP; kind != LINE_END; last = kind, kind = scan_token(&scan)) {
        numbers += kind == NUMBER;
        bits += kind == NUMBER && scan.value <= WALL;
        words += kind == STRAY && last != STRAY;
    }
    /* A first row with a bad cell in it must be reported, not passed over as a title. */
    return bits > words || numbers > 2 * words || (first == OPEN && numbers >= words);
}

static bool holds(gp_line line, char byte)
{
    return memchr(line.text, byte, line.length) != NULL;
}

static bool only_digits(gp_line line)
{
    line = gp_line_trim(line);
    size_t count = 0;
    while (count < line.length && token_of(line.text[count]) == NUMBER) {
        count++;
    }
    return count == line.length;
}

/* A row of a text map or of a Sokoban board, as opposed to prose with a full stop in it. */
static bool is_drawing(gp_line line)
{
    line = gp_line_trim(line);
    const bool decimal = line.length > 0 && (line.text[0] == '0' || line.text[0] == '1');
    if (!holds(line, '#') && (decimal || !holds(line, '.')) && !holds(line, 'S') &&
        !holds(line, 'G')) {
        return false;
    }
    for (size_t i = 0; i < line.length; i++) {
        if (strchr("#.0123456789SGEsge@+$*-_|() \t", line.text[i]) == NULL) {
            return false;
        }
    }
    return true;
}

static size_t sample_of(size_t size)
{
    return size < SAMPLE_BYTES ? size : SAMPLE_BYTES;
}

/* Puts the scanner at the array's first token, if the text is an array. Digits alone do not make
 * it one: they may number a level, or be a text map's weights, which are never 0 or 1. */
static bool find_array(const char *bytes, size_t size, scanner *scan)
{
    gp_lines lines = gp_lines_of(bytes, sample_of(size));
    gp_lines before = lines;
    size_t numeric = 0;
    size_t prose = 0;
    bool telling = false;
    bool packed = true;
    for (gp_line line, name; gp_lines_next(&lines, &line); before = lines) {
        line = without_comment(line);
        if (is_drawing(line)) {
            return false;
        }
        if (!gp_numbers_opening(line, &name)) {
            prose +=
                numeric > 0 && !only_digits(line) && token_of(*gp_line_trim(line).text) == STRAY;
            continue;
        }
        if (numeric++ == 0) {
            before.end = bytes + size;
            gp_lines_next(&before, &scan->line);
            *scan = (scanner){before, without_comment(scan->line), .next = name.length};
        }
        telling =
            telling || holds(line, '0') || holds(line, '1') || holds(line, ',') || holds(line, '[');
        packed = packed && only_digits(line);
    }
    scan->packed = packed;
    return telling && numeric >= prose;
}

typedef enum {
    ROWS_IN_BRACKETS,
    ROWS_ON_LINES,
    ROWS_TO_SEMICOLONS, /* [0 1; 1 0] */
    FLAT
} layout;

typedef struct {
    layout layout;
    int base; /* the depth of the rows or of the flat items: 1 inside outer brackets, else 0 */
    int width;
    int height;
    bool sokoban;
} shape;

/* What there is at each depth of brackets. */
typedef struct {
    int numbers[MAX_DEPTH + 1];
    int lists[MAX_DEPTH + 1];
    int semicolons[MAX_DEPTH + 1];
    int lines; /* that hold a number */
    bool box_or_goal;
} survey;

static bool fail_here(const scanner *scan, gp_error *error, const char *message)
{
    return gp_fail_at(error, GP_ERROR_INPUT, scan->line.number, scan->column, "%s", message);
}

static bool fail_size(const scanner *scan, int limit, gp_error *error)
{
    return gp_fail_at(error, GP_ERROR_LIMIT, scan->line.number, scan->column,
                      "the array is larger than the limit of %d x %d", limit, limit);
}

static bool take_survey(scanner scan, int limit, survey *found, gp_error *error)
{
    int depth = 0;
    int last_line = 0;
    for (token kind; (kind = scan_token(&scan)) != END;) {
        if (kind == NUMBER) {
            const int items = ++found->numbers[depth] + found->lists[depth];
            if (depth < 2 && items > (int64_t)limit * limit) {
                return fail_size(&scan, limit, error);
            }
            found->lines += last_line != scan.line.number;
            last_line = scan.line.number;
            found->box_or_goal |= scan.value == BOX || scan.value == GOAL;
        } else if (kind == SEMICOLON) {
            found->semicolons[depth]++;
        } else if (kind == OPEN && depth == MAX_DEPTH) {
            return gp_fail_at(error, GP_ERROR_LIMIT, scan.line.number, scan.column,
                              "brackets are nested more than %d deep", MAX_DEPTH);
        } else if (kind == OPEN) {
            found->lists[depth++]++;
        } else if (kind == CLOSE && depth-- == 0) {
            return fail_here(&scan, error, "this bracket closes nothing");
        } else if (kind == STRAY) {
            return fail_here(&scan, error, "expected a whole number, a comma or a bracket");
        }
    }
    return depth == 0 || fail_here(&scan, error, "the array ends with a bracket still open");
}

static shape shape_of(const survey *found, bool packed)
{
    const int base = found->numbers[0] == 0 && found->lists[0] == 1;
    const int items = found->numbers[base] + found->lists[base];
    int side = 0;
    while ((side + 1) * (side + 1) <= items) {
        side++;
    }
    shape made = {.layout = ROWS_ON_LINES, .base = base};
    if (found->numbers[base] == 0) {
        made.layout = ROWS_IN_BRACKETS;
    } else if (base == 1 && found->semicolons[base] > 0) {
        made.layout = ROWS_TO_SEMICOLONS;
    } else if (found->lists[base] > 0 || (found->lines == 1 && !packed) ||
               (base == 1 && side * side == items)) {
        made.layout = FLAT;
        made.width = side;
        made.height = side * side == items ? side : 0;
    }
    made.sokoban = made.layout != FLAT && found->box_or_goal && !packed;
    return made;
}

gp_numbers_kind gp_numbers_detect(const char *bytes, size_t size)
{
    scanner scan = {0};
    if (!find_array(bytes, sample_of(size), &scan)) {
        return GP_NUMBERS_NONE;
    }
    survey found = {0};
    take_survey(scan, SAMPLE_BYTES, &found, NULL);
    return shape_of(&found, scan.packed).sokoban ? GP_NUMBERS_SOKOBAN : GP_NUMBERS_PATH;
}

static void read_flat(scanner scan, const shape *form, unsigned char *cells)
{
    int depth = 0;
    for (token kind; (kind = scan_token(&scan)) != END;) {
        if (depth == form->base && (kind == NUMBER || kind == OPEN)) {
            *cells++ = scan.value == WALL;
        }
        depth += (kind == OPEN) - (kind == CLOSE);
    }
}

static bool check_cell(const scanner *scan, const shape *form, gp_error *error)
{
    if (scan->value <= WALL) {
        return true;
    }
    if (!form->sokoban) {
        return fail_here(scan, error, "a map's rows hold only 0 (floor) and 1 (wall)");
    }
    const int piece = scan->value >= GOAL ? scan->value - GOAL : scan->value;
    return piece == 0 || piece == PLAYER || piece == BOX ||
           fail_here(
               scan, error,
               "expected 0 (floor), 1 (wall), or for Sokoban 2 (player), 3 (box) or 10 (goal)");
}

static bool end_row(const scanner *scan, shape *form, int length, gp_error *error)
{
    if (form->height++ == 0) {
        form->width = length;
    }
    return length == form->width ||
           gp_fail_at(error, GP_ERROR_INPUT, scan->line.number, scan->column,
                      "this row has %d numbers, but the first has %d", length, form->width);
}

/* Measures and checks the rows, and stores them too if there are `cells`. */
static bool read_rows(scanner scan, shape *form, int limit, unsigned char *cells, gp_error *error)
{
    const int row_depth = form->base + (form->layout == ROWS_IN_BRACKETS);
    const token row_end = form->layout == ROWS_ON_LINES ? LINE_END : CLOSE;
    int depth = 0;
    int length = 0;
    form->height = 0;
    for (token kind; (kind = scan_token(&scan)) != END;) {
        depth += (kind == OPEN) - (kind == CLOSE);
        if (depth > row_depth) {
            return fail_here(&scan, error, "a row holds numbers, not another list");
        }
        if (kind == NUMBER) {
            if (length++ == limit || form->height == limit) {
                return fail_size(&scan, limit, error);
            }
            if (!check_cell(&scan, form, error)) {
                return false;
            }
            if (cells != NULL) {
                *cells++ = (unsigned char)scan.value;
            }
        } else if (length > 0 &&
                   (kind == row_end || (kind == SEMICOLON && form->layout == ROWS_TO_SEMICOLONS))) {
            if (!end_row(&scan, form, length, error)) {
                return false;
            }
            length = 0;
        }
    }
    return form->height > 0 || fail_here(&scan, error, "the array is empty");
}

static bool check_flat(const scanner *scan, const shape *form, int items, int limit,
                       gp_error *error)
{
    if (items > limit * limit) {
        return fail_size(scan, limit, error);
    }
    return form->height > 0 ||
           gp_fail_at(error, GP_ERROR_INPUT, scan->line.number, 1,
                      "one list must have N * N items, and this has %d; for another shape, put "
                      "each row in brackets",
                      items);
}

gp_grid *gp_numbers_parse(const char *bytes, size_t size, int limit, bool *flat, gp_error *error)
{
    scanner scan = {0};
    survey found = {0};
    if (!find_array(bytes, size, &scan)) {
        gp_fail_at(error, GP_ERROR_INPUT, 1, 1, "this is not a number array");
        return NULL;
    }
    if (!take_survey(scan, limit, &found, error)) {
        return NULL;
    }
    shape form = shape_of(&found, scan.packed);
    const int items = found.numbers[form.base] + found.lists[form.base];
    const bool sound = form.layout == FLAT ? check_flat(&scan, &form, items, limit, error)
                                           : read_rows(scan, &form, limit, NULL, error);
    gp_grid *grid = sound ? gp_grid_new(form.width, form.height, 0, error) : NULL;
    if (grid != NULL && form.layout == FLAT) {
        read_flat(scan, &form, grid->cells);
    } else if (grid != NULL) {
        read_rows(scan, &form, limit, grid->cells, NULL);
    }
    if (flat != NULL) {
        *flat = form.layout == FLAT;
    }
    return grid;
}
