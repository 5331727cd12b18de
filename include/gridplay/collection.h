/* Files of Sokoban levels: XSB, .sok, Boxoban text and number arrays. */
#ifndef GRIDPLAY_COLLECTION_H
#define GRIDPLAY_COLLECTION_H

#include <gridplay/sokoban.h>

enum { GP_COLLECTION_MAX_LEVELS = 100000 };

typedef struct gp_collection gp_collection;

/* Keeps no pointer to `bytes`. A broken level keeps its place; a text with no level fails. */
gp_collection *gp_collection_parse(const char *bytes, size_t size, gp_error *error);
void gp_collection_free(gp_collection *collection);

/* Levels are indexed from 0 here. */
int gp_collection_count(const gp_collection *collection);

/* A grid for the caller to free. It may yet fail gp_level_check. */
gp_grid *gp_collection_level(const gp_collection *collection, int index, gp_error *error);

/* The collection owns these strings. They are empty where the file gives none. */
const char *gp_collection_title(const gp_collection *collection, int index);
const char *gp_collection_author(const gp_collection *collection, int index);

/* The level's saved games, as LURD that only a replay can vouch for; NULL past the last. */
const char *gp_collection_moves(const gp_collection *collection, int index, int game);

/* The parsed text with one board replaced and every other byte as it was. */
char *gp_collection_replace(const gp_collection *collection, int index, const gp_grid *level,
                            size_t *size, gp_error *error);

#endif
