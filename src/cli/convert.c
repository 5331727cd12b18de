#include "cli/arguments.h"
#include "cli/commands.h"
#include "store/bundle.h"
#include "store/document.h"
#include "store/levels.h"
#include "store/maps.h"
#include "store/mines_board.h"
#include "ui/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

typedef struct {
    const char *name;
    const char *extension;
    grid_kind kind;
    int code; /* the engine's own for that kind */
} format;

/* The first of each kind serves for standard output and for .txt. */
static const format FORMATS[] = {
    {"text", ".text", KIND_PATH, GP_MAP_TEXT},
    {"movingai", ".map", KIND_PATH, GP_MAP_MOVING_AI},
    {"array", ".json", KIND_PATH, GP_MAP_ROWS},
    {"flat", ".flat", KIND_PATH, GP_MAP_FLAT},
    {"xsb", ".xsb", KIND_SOKOBAN, GP_COLLECTION_XSB},
    {"sok", ".sok", KIND_SOKOBAN, GP_COLLECTION_SOK},
    {"id", ".id", KIND_MINES, GP_MINES_ID},
    {"mbf", ".mbf", KIND_MINES, GP_MINES_MBF},
    {"mine", ".mine", KIND_MINES, GP_MINES_POSITION},
};

static const char *format_name(int index)
{
    return index < (int)COUNT_OF(FORMATS) ? FORMATS[index].name : NULL;
}

/* What was read. Just one of the pointers is set. */
typedef struct {
    grid_kind kind;
    gp_map *map;
    gp_collection *levels;
    gp_grid *field;
} source;

/* A bundled level is converted alone, not with the rest of its collection. */
static gp_collection *chosen_levels(level_set *all, gp_error *error)
{
    if (all->chosen < 0) {
        return all->collection;
    }
    gp_grid *level = gp_collection_level(all->collection, all->chosen, error);
    char *board = level != NULL ? gp_level_write(level, error) : NULL;
    gp_collection *one = board != NULL ? gp_collection_new(NULL, error) : NULL;
    const gp_collection_entry entry = {.title = gp_collection_title(all->collection, all->chosen),
                                       .author = gp_collection_author(all->collection, all->chosen),
                                       .board = board};
    if (one != NULL && !gp_collection_add(one, &entry, error)) {
        gp_collection_free(one);
        one = NULL;
    }
    free(board);
    gp_grid_free(level);
    gp_collection_free(all->collection);
    return one;
}

static source parse_source(const char *bytes, size_t size, gp_error *error)
{
    source read = {.kind = grid_kind_of(bytes, size)};
    if (read.kind == KIND_PATH) {
        read.map = gp_map_parse(bytes, size, error);
    } else if (read.kind == KIND_SOKOBAN) {
        read.levels = levels_parse(bytes, size, NULL, error);
    } else {
        read.field = gp_mines_parse(bytes, size, error);
    }
    return read;
}

static source read_source(const char *name, gp_error *error)
{
    level_set levels = {0};
    if ((!file_exists(name) || file_is_folder(name)) && levels_load(name, &levels, error)) {
        return (source){KIND_SOKOBAN, .levels = chosen_levels(&levels, error)};
    }
    if (file_is_folder(name)) {
        return (source){.kind = KIND_SOKOBAN};
    }
    if (!file_exists(name) && mines_is_id(name)) {
        return (source){KIND_MINES, .field = mines_load(name, error)};
    }
    size_t size = 0;
    char *bytes = bundle_read(MAPS_KIND, name, &size, error);
    const source read = bytes != NULL ? parse_source(bytes, size, error) : (source){0};
    free(bytes);
    return read;
}

static const format *format_for(const char *name, grid_kind kind)
{
    const char *extension = strrchr(name, '.');
    extension = extension != NULL ? extension : "";
    const bool is_open = strcmp(name, "-") == 0 || strcasecmp(extension, ".txt") == 0;
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (is_open ? FORMATS[i].kind == kind : strcasecmp(FORMATS[i].extension, extension) == 0) {
            return &FORMATS[i];
        }
    }
    return NULL;
}

static exit_code refuse_format(const char *name, grid_kind kind, const format *wanted)
{
    static const char *const NOUNS[] = {"a path map", "Sokoban", "a mine field"};
    char names[80] = "";
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (FORMATS[i].kind == kind) {
            const size_t used = strlen(names);
            snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "", FORMATS[i].name);
        }
    }
    if (wanted == NULL) {
        return report("%s: the name gives no format; add --to with one of %s", name, names);
    }
    return report("%s cannot be written as %s; it can as %s", NOUNS[kind], wanted->name, names);
}

static const char *loss_of(const source *from, int code)
{
    if (from->map != NULL) {
        return gp_map_loss(from->map, (gp_map_format)code);
    }
    return from->levels != NULL ? gp_collection_loss(from->levels, (gp_collection_format)code)
                                : gp_mines_loss(from->field, (gp_mines_format)code);
}

static char *bytes_of(const source *from, int code, size_t *size, gp_error *error)
{
    if (from->map != NULL) {
        return gp_map_write(from->map, (gp_map_format)code, size, error);
    }
    return from->levels != NULL
               ? gp_collection_write(from->levels, (gp_collection_format)code, size, error)
               : gp_mines_write(from->field, (gp_mines_format)code, size, error);
}

static bool is_same_file(const char *one, const char *other)
{
    struct stat a;
    struct stat b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static exit_code write_out(const source *from, const char *in, const char *out, const format *to)
{
    const char *loss = loss_of(from, to->code);
    if (loss != NULL && is_same_file(in, out)) {
        return report("%s: the %s format cannot hold %s; write to another file", out, to->name,
                      loss);
    }
    if (loss != NULL) {
        report("note: the %s format cannot hold %s", to->name, loss);
    }
    gp_error error;
    size_t size = 0;
    char *bytes = bytes_of(from, to->code, &size, &error);
    bool written = bytes != NULL;
    if (written && strcmp(out, "-") == 0) {
        fwrite(bytes, 1, size, stdout);
    } else if (written) {
        written = file_write(out, bytes, size, &error);
    }
    free(bytes);
    return written ? EXIT_DONE : report_error(bytes != NULL ? out : in, &error);
}

static exit_code run(const arguments *given)
{
    const char *in = given->operands[0];
    const char *out = given->operands[1];
    int chosen = -1;
    if (out == NULL) {
        return report("convert takes a file to read and a file to write; - is standard output");
    }
    if (!option_choice(given, "to", &chosen)) {
        return EXIT_TROUBLE;
    }
    gp_error error;
    const source from = read_source(in, &error);
    if (from.map == NULL && from.levels == NULL && from.field == NULL) {
        return report_error(in, &error);
    }
    const format *to = chosen >= 0 ? &FORMATS[chosen] : format_for(out, from.kind);
    const exit_code code = to != NULL && to->kind == from.kind ? write_out(&from, in, out, to)
                                                               : refuse_format(out, from.kind, to);
    gp_map_free(from.map);
    gp_collection_free(from.levels);
    gp_grid_free(from.field);
    return code;
}

static const option OPTIONS[] = {
    {"to", "FORMAT", "in place of what OUT's extension says", format_name},
    {0},
};

const command CONVERT_COMMAND = {
    .name = "convert",
    .summary = "write a map, a collection or a mine field in another format",
    .usage = "IN OUT [--to FORMAT]",
    .examples = "gridplay convert arena.map arena.txt\n"
                "gridplay convert map.txt - --to array\n"
                "gridplay convert levels.slc levels.sok\n"
                "gridplay convert board.mbf - --to id",
    .options = OPTIONS,
    .max_operands = 2,
    .run = run,
};
