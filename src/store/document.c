#include "store/document.h"

#include "store/bundle.h"
#include "store/fail.h"
#include "store/levels.h"
#include "store/maps.h"
#include "store/mines_board.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *grid_kind_name(int kind)
{
    static const char *const NAMES[] = {"path", "sokoban", "mines", NULL};
    return NAMES[kind];
}

grid_kind grid_kind_of(const char *bytes, size_t size)
{
    const gp_mines_format mines = gp_mines_detect(bytes, size);
    if (mines != GP_MINES_MBF && levels_detect(bytes, size)) { /* its title may look like a size */
        return KIND_SOKOBAN;
    }
    return mines != GP_MINES_UNKNOWN ? KIND_MINES : KIND_PATH;
}

int grid_kind_max_side(grid_kind kind)
{
    return kind == KIND_SOKOBAN ? GP_SOKOBAN_MAX_SIDE
           : kind == KIND_MINES ? GP_MINES_MAX_SIDE
                                : GP_MAP_MAX_SIDE;
}

gp_point path_grid_end(const gp_grid *marked, int end)
{
    const unsigned char *cell = memchr(marked->cells, GP_MAP_FLOOR | end, gp_grid_area(marked));
    const int index = cell != NULL ? (int)(cell - marked->cells) : -1;
    return index < 0 ? GP_NOWHERE : (gp_point){index % marked->width, index / marked->width};
}

void path_grid_split(const gp_grid *marked, gp_grid *costs, gp_point *start, gp_point *goal)
{
    memcpy(costs->cells, marked->cells, gp_grid_area(marked));
    *start = path_grid_end(marked, END_START);
    *goal = path_grid_end(marked, END_GOAL);
    if (gp_grid_contains(costs, *start)) {
        gp_grid_set(costs, *start, GP_MAP_FLOOR);
    }
    if (gp_grid_contains(costs, *goal)) {
        gp_grid_set(costs, *goal, GP_MAP_FLOOR);
    }
}

static gp_grid *read_map(document *file, gp_error *error)
{
    gp_map *map = gp_map_parse(file->bytes, file->size, error);
    gp_grid *grid = map != NULL ? gp_grid_copy(gp_map_grid(map), error) : NULL;
    if (grid != NULL) {
        file->moving_ai = gp_map_format_of(map) == GP_MAP_MOVING_AI;
        if (gp_grid_contains(grid, gp_map_start(map))) {
            gp_grid_set(grid, gp_map_start(map), GP_MAP_FLOOR | END_START);
        }
        if (gp_grid_contains(grid, gp_map_goal(map))) {
            gp_grid_set(grid, gp_map_goal(map), GP_MAP_FLOOR | END_GOAL);
        }
    }
    gp_map_free(map);
    return grid;
}

/* Frees the collection. */
static gp_grid *take_level(document *file, level_set *levels, int level, gp_error *error)
{
    gp_grid *grid = NULL;
    if (levels->collection != NULL && (level == 0 || levels_choose(levels, level, error))) {
        file->level = levels->chosen > 0 ? levels->chosen : 0;
        file->levels = gp_collection_count(levels->collection);
        file->writable = file->writable && levels->source == LEVELS_TEXT;
        grid = gp_collection_level(levels->collection, file->level, error);
    }
    gp_collection_free(levels->collection);
    return grid;
}

static gp_grid *read_grid(document *file, int level, gp_error *error)
{
    if (file->kind == KIND_SOKOBAN) {
        level_set levels = {.chosen = -1};
        levels.collection = levels_parse(file->bytes, file->size, &levels.source, error);
        return take_level(file, &levels, level, error);
    }
    if (level > 1) {
        fail(error, GP_ERROR_REQUEST, "only a Sokoban collection has levels");
        return NULL;
    }
    return file->kind == KIND_MINES ? gp_mines_parse(file->bytes, file->size, error)
                                    : read_map(file, error);
}

static bool is_blank(const char *bytes, size_t size)
{
    return strspn(bytes, " \t\r\n") == size;
}

/* A folder of levels, or a bundled level. Any other name is for the caller to try. */
static bool open_levels(document *file, int level, gp_grid **grid, gp_error *error)
{
    level_set levels = {0};
    if (!levels_load(file->name.text, &levels, error)) {
        return file_is_folder(file->name.text);
    }
    file->kind = KIND_SOKOBAN;
    file->writable = false;
    *grid = take_level(file, &levels, level, error);
    return true;
}

bool document_open(document *file, const char *name, grid_kind kind, int level, gp_grid **grid,
                   gp_error *error)
{
    *file = (document){.kind = kind, .levels = 1};
    *grid = NULL;
    if (name == NULL) {
        return true;
    }
    snprintf(file->name.text, sizeof file->name.text, "%s", name);
    const bool exists = file_exists(name);
    if ((!exists || file_is_folder(name)) && open_levels(file, level, grid, error)) {
        return *grid != NULL;
    }
    if (!exists && mines_is_id(name)) {
        *file = (document){.kind = KIND_MINES, .levels = 1};
        *grid = mines_load(name, error);
        return *grid != NULL;
    }
    file->writable = exists ? strcmp(name, "-") != 0 : bundle_find(MAPS_KIND, name) == NULL;
    if (!exists && file->writable) {
        return true;
    }
    file->bytes = bundle_read(MAPS_KIND, name, &file->size, error);
    if (file->bytes != NULL && is_blank(file->bytes, file->size)) {
        document_free(file);
        return true;
    }
    if (file->bytes != NULL) {
        file->kind = kind != KIND_ANY ? kind : grid_kind_of(file->bytes, file->size);
        *grid = read_grid(file, level, error);
    }
    if (*grid == NULL) {
        document_free(file);
    }
    return *grid != NULL;
}

void document_free(document *file)
{
    free(file->bytes);
    file->bytes = NULL;
    file->size = 0;
}

/* The file's map, with its format, title and comments, holding the edited grid. */
static gp_map *edited_map(const document *file, const gp_grid *grid, gp_error *error)
{
    gp_map *map = file->bytes != NULL ? gp_map_parse(file->bytes, file->size, error)
                                      : gp_map_new(1, 1, error);
    gp_grid *costs = map != NULL ? gp_grid_new(grid->width, grid->height, 0, error) : NULL;
    gp_point start = GP_NOWHERE;
    gp_point goal = GP_NOWHERE;
    if (costs != NULL) {
        path_grid_split(grid, costs, &start, &goal);
    }
    if (costs == NULL || !gp_map_replace(map, costs, start, goal, error)) {
        gp_map_free(map);
        map = NULL;
    }
    gp_grid_free(costs);
    return map;
}

static char *write_map(const document *file, const gp_grid *grid, bool in_place, size_t *size,
                       gp_error *error)
{
    gp_map *map = edited_map(file, grid, error);
    char *bytes = NULL;
    if (map != NULL) {
        bytes = gp_map_write(map, in_place ? gp_map_format_of(map) : GP_MAP_TEXT, size, error);
    }
    gp_map_free(map);
    return bytes;
}

static char *write_level(const document *file, const gp_grid *grid, bool in_place, size_t *size,
                         gp_error *error)
{
    char *bytes = NULL;
    if (in_place && file->bytes != NULL) {
        gp_collection *levels = gp_collection_parse(file->bytes, file->size, error);
        bytes = levels ? gp_collection_replace(levels, file->level, grid, size, error) : NULL;
        gp_collection_free(levels);
    } else {
        bytes = gp_level_write(grid, error);
        *size = bytes != NULL ? strlen(bytes) : 0;
    }
    return bytes;
}

/* MBF has no mark of its own to go by, so a new file is one if its name says so. */
static gp_mines_format mines_format_for(const document *file, const char *name, bool in_place)
{
    if (in_place && file->bytes != NULL) {
        return gp_mines_detect(file->bytes, file->size);
    }
    const char *extension = strrchr(name, '.');
    return extension != NULL && strcasecmp(extension, ".mbf") == 0 ? GP_MINES_MBF : GP_MINES_ID;
}

const char *document_loss(const document *file, const gp_grid *grid)
{
    if (file->kind == KIND_MINES) {
        return gp_mines_loss(grid, mines_format_for(file, file->name.text, true));
    }
    gp_error error;
    gp_map *map = file->kind == KIND_PATH ? edited_map(file, grid, &error) : NULL;
    const char *loss = map != NULL ? gp_map_loss(map, gp_map_format_of(map)) : NULL;
    gp_map_free(map);
    return loss;
}

save_target document_target(const document *file, const char *name)
{
    if (!file_exists(name)) {
        return TARGET_FREE;
    }
    gp_error error;
    document there = {0};
    there.bytes = file_read(name, &there.size, &error);
    if (there.bytes == NULL) {
        return TARGET_FOREIGN;
    }
    const bool is_ours = strcmp(name, file->name.text) == 0 && file->bytes != NULL &&
                         there.size == file->size &&
                         memcmp(there.bytes, file->bytes, file->size) == 0;
    save_target target = TARGET_FREE;
    if (!is_ours && !is_blank(there.bytes, there.size)) {
        there.kind = grid_kind_of(there.bytes, there.size);
        gp_grid *grid = read_grid(&there, 0, &error);
        target = grid != NULL ? TARGET_GRID : TARGET_FOREIGN;
        gp_grid_free(grid);
    }
    document_free(&there);
    return target;
}

static bool save(document *file, const char *name, const gp_grid *grid, bool in_place,
                 gp_error *error)
{
    size_t size = 0;
    char *bytes = NULL;
    if (file->kind == KIND_PATH) {
        bytes = write_map(file, grid, in_place, &size, error);
    } else if (file->kind == KIND_SOKOBAN) {
        bytes = write_level(file, grid, in_place, &size, error);
    } else {
        bytes = gp_mines_write(grid, mines_format_for(file, name, in_place), &size, error);
    }
    if (bytes == NULL || !file_write(name, bytes, size, error)) {
        free(bytes);
        return false;
    }
    document_free(file);
    file->bytes = bytes;
    file->size = size;
    return true;
}

bool document_save(document *file, const gp_grid *grid, gp_error *error)
{
    return save(file, file->name.text, grid, true, error);
}

bool document_save_as(document *file, const char *name, const gp_grid *grid, gp_error *error)
{
    if (!save(file, name, grid, false, error)) {
        return false;
    }
    *file = (document){file->kind, .writable = true, .levels = 1, .bytes = file->bytes,
                       .size = file->size};
    snprintf(file->name.text, sizeof file->name.text, "%s", name);
    return true;
}
