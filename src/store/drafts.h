/* The editor's unsaved work, kept so that it outlasts a hang-up or a kill. */
#ifndef STORE_DRAFTS_H
#define STORE_DRAFTS_H

#include "store/document.h"
#include "store/profile.h"

/* What a draft is of. */
typedef struct {
    file_path file; /* absolute where it is a file; empty for work that has no name yet */
    grid_kind kind;
    int level; /* from 0 */
} draft_key;

draft_key draft_key_of(const document *file);

/* A NULL grid drops the draft. */
bool draft_keep(const profile *user, const draft_key *key, const gp_grid *grid, gp_error *error);

/* Gives the draft, for the caller to free, or NULL if there is none. */
bool draft_load(const profile *user, const draft_key *key, gp_grid **grid, gp_error *error);

/* The kind of the latest draft of this file, or KIND_ANY if there is none. */
grid_kind draft_kind(const profile *user, const file_path *file);

/* Writes at most `capacity` keys, the latest first, and returns how many it wrote. */
int drafts_list(const profile *user, draft_key *keys, int capacity);

#endif
