#include "engine/core/error.h"
#include "engine/core/memory.h"

#include <limits.h>
#include <string.h>

gp_grid *gp_grid_new(int width, int height, unsigned char fill, gp_error *error)
{
    if (width < 1 || height < 1 || width > INT_MAX / height) {
        gp_fail(error, GP_ERROR_REQUEST, "a grid cannot be %d x %d", width, height);
        return NULL;
    }
    const size_t area = (size_t)width * (size_t)height;
    gp_grid *grid = gp_allocate(1, sizeof *grid + area, error);
    if (grid != NULL) {
        *grid = (gp_grid){width, height, (unsigned char *)(grid + 1)};
        memset(grid->cells, fill, area);
    }
    return grid;
}

gp_grid *gp_grid_copy(const gp_grid *grid, gp_error *error)
{
    gp_grid *copy = gp_grid_new(grid->width, grid->height, 0, error);
    if (copy != NULL) {
        memcpy(copy->cells, grid->cells, gp_grid_area(grid));
    }
    return copy;
}

void gp_grid_free(gp_grid *grid)
{
    free(grid);
}
