/* Number arrays, as scripts and browser editors keep grids: rows or one flat list, with or
 * without brackets, commas and a leading "name =". Path maps and Sokoban levels both come so. */
#ifndef ENGINE_CORE_NUMBERS_H
#define ENGINE_CORE_NUMBERS_H

#include "engine/core/lines.h"

typedef enum {
    GP_NUMBERS_NONE,   /* some other format */
    GP_NUMBERS_PATH,   /* rows of 0 and 1, or one flat list */
    GP_NUMBERS_SOKOBAN /* rows that hold a box (3) or a goal (10) */
} gp_numbers_kind;

/* Says what the text sets out to be. It may still fail to parse. */
gp_numbers_kind gp_numbers_detect(const char *bytes, size_t size);

/* The numbers as cells, at most `limit` a side. A path map's are 0 or 1. A Sokoban level's may
 * also be 2, 3 and 10, or the sums 12 and 13 for a player or a box on a goal. `flat`, if given,
 * says that they came as one list of N * N items, of which every item but 1 then reads as 0. */
gp_grid *gp_numbers_parse(const char *bytes, size_t size, int limit, bool *flat, gp_error *error);

/* Whether this is a line on which an array can start; those above it are its title. If so, `name`
 * is what stands before the numbers, such as "grid =". */
bool gp_numbers_opening(gp_line line, gp_line *name);

/* The comment that ends a line of an array, which is empty if there is none. */
gp_line gp_numbers_comment(gp_line line);

#endif
