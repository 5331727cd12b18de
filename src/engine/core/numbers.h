/* Number arrays, as scripts and browser editors keep grids: rows or one flat list, with or
 * without brackets, commas and a leading "name =". Path maps and Sokoban levels both come so. */
#ifndef ENGINE_CORE_NUMBERS_H
#define ENGINE_CORE_NUMBERS_H

#include <gridplay/core.h>

typedef enum {
    GP_NUMBERS_NONE,   /* some other format */
    GP_NUMBERS_PATH,   /* rows of 0 and 1, or one flat list */
    GP_NUMBERS_SOKOBAN /* rows that hold a box (3) or a goal (10) */
} gp_numbers_kind;

/* Says what the text sets out to be. It may still fail to parse. */
gp_numbers_kind gp_numbers_detect(const char *bytes, size_t size);

/* The numbers as cells, at most `limit` a side. `flat`, if given, says that they came as one list
 * of N * N items, of which every item but 1 then reads as 0. */
gp_grid *gp_numbers_parse(const char *bytes, size_t size, int limit, bool *flat, gp_error *error);

#endif
