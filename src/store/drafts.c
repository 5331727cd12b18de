#include "store/drafts.h"

#include "store/fail.h"
#include "store/table.h"

#include <gridplay/map.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FILE_NAME, KIND, LEVEL, WIDTH, HEIGHT, CELLS };

static const table_format FORMAT = {"drafts", 1, "file\tkind\tlevel\twidth\theight\tcells",
                                    "ttnnnt"};

/* A cell is the letter at its value, and a run of them is a count and one letter. */
static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

draft_key draft_key_of(const document *file)
{
    draft_key key = {file->name, file->kind, file->level};
    const char *name = file->name.text;
    file_path here;
    if (strcmp(name, "-") == 0) {
        key.file.text[0] = '\0'; /* it cannot be read again, so it is as good as untitled */
    } else if (realpath(name, here.text) != NULL) {
        key.file = here;
    } else if (file->writable && name[0] != '/' && getcwd(here.text, sizeof here.text) != NULL) {
        key.file = file_join(here.text, name + (strncmp(name, "./", 2) == 0 ? 2 : 0));
    }
    return key;
}

static int find(const table *rows, const draft_key *key)
{
    for (int row = 0; row < table_count(rows); row++) {
        if (strcmp(table_text(rows, row, FILE_NAME), key->file.text) == 0 &&
            strcmp(table_text(rows, row, KIND), grid_kind_name((int)key->kind)) == 0 &&
            table_number(rows, row, LEVEL) == key->level + 1) {
            return row;
        }
    }
    return -1;
}

static char *encode(const gp_grid *grid)
{
    const size_t area = gp_grid_area(grid);
    char *text = malloc(area + 1);
    size_t length = 0;
    for (size_t at = 0, run = 1; text != NULL && at < area; at += run) {
        for (run = 1; at + run < area && grid->cells[at + run] == grid->cells[at]; run++) {
        }
        run = run < 4 ? 1 : run; /* shorter ones save nothing, and printing a count is slow */
        length += run > 1 ? (size_t)snprintf(text + length, run, "%zu", run) : 0;
        text[length++] = LETTERS[grid->cells[at]];
        text[length] = '\0';
    }
    return text;
}

static bool is_cell_of(grid_kind kind, long value)
{
    if (kind == KIND_PATH) {
        return value <= GP_MAP_HEAVIEST || value == (GP_MAP_FLOOR | END_START) ||
               value == (GP_MAP_FLOOR | END_GOAL);
    }
    return value < (kind == KIND_SOKOBAN ? 16 : 3);
}

static bool decode(const char *text, grid_kind kind, gp_grid *grid)
{
    size_t at = 0;
    while (*text != '\0') {
        char *end = NULL;
        const size_t count = strtoul(text, &end, 10);
        const size_t run = end == text ? 1 : count;
        const char *letter = *end != '\0' ? strchr(LETTERS, *end) : NULL;
        if (letter == NULL || !is_cell_of(kind, letter - LETTERS) ||
            run > gp_grid_area(grid) - at) {
            return false;
        }
        memset(grid->cells + at, (int)(letter - LETTERS), run);
        at += run;
        text = end + 1;
    }
    return at == gp_grid_area(grid);
}

static bool add_row(table *rows, const draft_key *key, const gp_grid *grid, gp_error *error)
{
    char *cells = encode(grid);
    if (cells == NULL) {
        return fail_errno(error, "cannot keep a draft");
    }
    const int row = table_append(rows, key->file.text);
    table_set_text(rows, row, KIND, grid_kind_name((int)key->kind));
    table_set_number(rows, row, LEVEL, key->level + 1);
    table_set_number(rows, row, WIDTH, grid->width);
    table_set_number(rows, row, HEIGHT, grid->height);
    table_set_text(rows, row, CELLS, cells);
    free(cells);
    return true;
}

bool draft_keep(const profile *user, const draft_key *key, const gp_grid *grid, gp_error *error)
{
    table *rows = table_lock(user->folder.text, &FORMAT, error);
    if (rows == NULL) {
        return false;
    }
    const int old = find(rows, key);
    table_remove(rows, old);
    const bool kept = grid == NULL ? old < 0 || table_save(rows, error)
                                   : add_row(rows, key, grid, error) && table_save(rows, error);
    table_free(rows);
    return kept;
}

static gp_grid *grid_in_row(const table *rows, int row, grid_kind kind, gp_error *error)
{
    const int64_t width = table_number(rows, row, WIDTH);
    const int64_t height = table_number(rows, row, HEIGHT);
    const int most = grid_kind_max_side(kind);
    if (width >= 1 && height >= 1 && width <= most && height <= most) {
        gp_grid *grid = gp_grid_new((int)width, (int)height, 0, error);
        if (grid == NULL || decode(table_text(rows, row, CELLS), kind, grid)) {
            return grid;
        }
        gp_grid_free(grid);
    }
    fail(error, GP_ERROR_INPUT, "drafts.tsv: the draft in row %d is damaged", row + 1);
    return NULL;
}

bool draft_load(const profile *user, const draft_key *key, gp_grid **grid, gp_error *error)
{
    table *rows = table_read(user->folder.text, &FORMAT, error);
    const int row = rows != NULL ? find(rows, key) : -1;
    *grid = row >= 0 ? grid_in_row(rows, row, key->kind, error) : NULL;
    const bool loaded = rows != NULL && (row < 0 || *grid != NULL);
    table_free(rows);
    return loaded;
}

static grid_kind kind_in_row(const table *rows, int row)
{
    grid_kind kind = KIND_PATH;
    while (kind < KIND_ANY && strcmp(grid_kind_name((int)kind), table_text(rows, row, KIND)) != 0) {
        kind++;
    }
    return kind;
}

grid_kind draft_kind(const profile *user, const file_path *file)
{
    gp_error error;
    table *rows = table_read(user->folder.text, &FORMAT, &error);
    grid_kind kind = KIND_ANY;
    for (int row = 0; rows != NULL && row < table_count(rows); row++) {
        kind = strcmp(table_text(rows, row, FILE_NAME), file->text) == 0 ? kind_in_row(rows, row)
                                                                         : kind;
    }
    table_free(rows);
    return kind;
}

int drafts_list(const profile *user, draft_key *keys, int capacity)
{
    gp_error error;
    table *rows = table_read(user->folder.text, &FORMAT, &error);
    int count = 0;
    for (int row = rows != NULL ? table_count(rows) - 1 : -1; row >= 0 && count < capacity; row--) {
        const int64_t level = table_number(rows, row, LEVEL);
        draft_key key = {.level = level > 0 && level <= INT_MAX ? (int)level - 1 : 0};
        snprintf(key.file.text, sizeof key.file.text, "%s", table_text(rows, row, FILE_NAME));
        key.kind = kind_in_row(rows, row);
        if (key.kind < KIND_ANY) {
            keys[count++] = key;
        }
    }
    table_free(rows);
    return count;
}
