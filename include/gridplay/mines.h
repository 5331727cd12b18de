/* Minesweeper boards and their rules. */
#ifndef GRIDPLAY_MINES_H
#define GRIDPLAY_MINES_H

#include <gridplay/core.h>

/* A mine field is a grid of these bits. At most one cell is the start, and it has no mine. */
enum { GP_MINES_MINE = 1, GP_MINES_START = 2 };
enum { GP_MINES_MAX_SIDE = 1000 };

/* A cell as the player sees it: the number 0 to 8, or one of these. */
typedef enum { GP_SEEN_HIDDEN = 9, GP_SEEN_FLAG = 10 } gp_seen;

/* All that the player knows. No value of a cell says where a hidden mine is. */
typedef struct {
    int width;
    int height;
    int mines;
    const unsigned char *seen; /* row by row */
} gp_mines_view;

#endif
