#include "support/position.h"

#include "support/test.h"

/* Each symbol's index is its cell. */
static const char SYMBOLS[] = " #.?$?*?@?+";

const gp_grid *position_from(const char *rows)
{
    gp_grid *grid = test_keep(calloc(1, sizeof *grid));
    for (const char *row = rows; row != NULL; grid->height++) {
        const int width = (int)strcspn(row, "/");
        grid->width = width > grid->width ? width : grid->width;
        row = row[width] == '/' ? row + width + 1 : NULL;
    }
    grid->cells = test_keep(calloc(gp_grid_area(grid) + 1, 1));
    for (gp_point cell = {0, 0}; *rows != '\0'; rows++) {
        if (*rows == '/') {
            cell = (gp_point){0, cell.y + 1};
        } else {
            gp_grid_set(grid, cell, (unsigned char)(strchr(SYMBOLS, *rows) - SYMBOLS));
            cell.x++;
        }
    }
    return grid;
}

const char *position_text(const gp_grid *position)
{
    char *text = test_keep(calloc(gp_grid_area(position) + (size_t)position->height + 1, 1));
    char *end = text;
    for (int cell = 0; cell < position->width * position->height; cell++) {
        if (cell > 0 && cell % position->width == 0) {
            *end++ = '/';
        }
        *end++ = SYMBOLS[position->cells[cell]];
    }
    return text;
}
