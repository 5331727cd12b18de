/* A grid of any kind, open for editing, and the way back into the file that it came from. */
#ifndef STORE_DOCUMENT_H
#define STORE_DOCUMENT_H

#include "store/file.h"

typedef enum { KIND_PATH, KIND_SOKOBAN, KIND_MINES, KIND_ANY } grid_kind;

/* The name that the command line uses, and NULL for KIND_ANY. */
const char *grid_kind_name(int kind);
grid_kind grid_kind_of(const char *bytes, size_t size);
int grid_kind_max_side(grid_kind kind);

/* A path map's ends are bits of their cells here, as in the other two kinds. Both are floor. */
enum { END_START = 0x10, END_GOAL = 0x20 };

/* Where END_START or END_GOAL is, or GP_NOWHERE. */
gp_point path_grid_end(const gp_grid *marked, int end);

/* Parts such a grid into its costs, in a grid of the same size, and its ends. */
void path_grid_split(const gp_grid *marked, gp_grid *costs, gp_point *start, gp_point *goal);

typedef struct {
    grid_kind kind;
    file_path name; /* as the user gave it; empty if they gave none */
    bool writable;  /* `name` is a file that can take the grid back, or may be made */
    int level;      /* of a collection, from 0 */
    int levels;
    bool moving_ai;
    char *bytes; /* what was last read or written; NULL for a new file */
    size_t size;
} document;

/* `name` is a file, "-", a bundled map or level, a mine ID or NULL; `level` counts from 1, or is
 * 0. A missing or empty file succeeds with no grid, and with `kind` as given. */
bool document_open(document *file, const char *name, grid_kind kind, int level, gp_grid **grid,
                   gp_error *error);
void document_free(document *file);

/* What the file's format cannot hold of this grid, or NULL. */
const char *document_loss(const document *file, const gp_grid *grid);

typedef enum {
    TARGET_FREE,   /* nothing is there but what this document last read or wrote */
    TARGET_GRID,   /* some other grid, which the user may choose to replace */
    TARGET_FOREIGN /* something unreadable, which must be left alone */
} save_target;
save_target document_target(const document *file, const char *name);

/* Saves in the file's own format, changing nothing else in it. */
bool document_save(document *file, const gp_grid *grid, gp_error *error);

/* Saves this grid alone in its kind's fullest format. The document is that file from then on. */
bool document_save_as(document *file, const char *name, const gp_grid *grid, gp_error *error);

#endif
