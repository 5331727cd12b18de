#include "engine/path/search/reference.h"

#include <math.h>
#include <stdlib.h>

static void scatter_blocks(gp_random *random, gp_grid *grid)
{
    const int largest = 1 + gp_random_below(random, 2) * gp_random_below(random, 8);
    const int percent = gp_random_below(random, 45);
    for (int left = grid->width * grid->height * percent / 100; left > 0;) {
        const int x = gp_random_below(random, grid->width);
        const int y = gp_random_below(random, grid->height);
        const int width = 1 + gp_random_below(random, largest);
        const int height = 1 + gp_random_below(random, largest);
        for (int i = 0; i < width * height; i++, left--) {
            const gp_point cell = {x + i % width, y + i / width};
            if (gp_grid_contains(grid, cell)) {
                gp_grid_set(grid, cell, GP_MAP_WALL);
            }
        }
    }
}

gp_grid *reference_grid(gp_random *random, bool weighted)
{
    int sides[2];
    sides[0] = 1 + gp_random_below(random, 24);
    sides[1] = 1 + gp_random_below(random, 24);
    if (gp_random_below(random, 3) == 0) {
        const int which = gp_random_below(random, 2);
        const int words = gp_random_below(random, 4) == 0 ? 2 : 1;
        sides[which] = 64 * words - 2 + gp_random_below(random, 5);
        sides[!which] = 1 + sides[!which] / 2;
    }
    gp_grid *grid = gp_grid_new(sides[0], sides[1], GP_MAP_FLOOR, NULL);
    for (size_t i = 0; weighted && i < gp_grid_area(grid); i++) {
        if (gp_random_below(random, 2) == 0) {
            grid->cells[i] = (unsigned char)(1 + gp_random_below(random, GP_MAP_HEAVIEST));
        }
    }
    scatter_blocks(random, grid);
    return grid;
}

static bool is_open(const gp_grid *grid, int x, int y)
{
    const gp_point cell = {x, y};
    return gp_grid_contains(grid, cell) && gp_grid_get(grid, cell) != GP_MAP_WALL;
}

gp_point reference_cell(gp_random *random, const gp_grid *grid)
{
    gp_point cell = GP_NOWHERE;
    for (int tries = 0; tries < 2 && !is_open(grid, cell.x, cell.y); tries++) {
        cell.x = gp_random_below(random, grid->width);
        cell.y = gp_random_below(random, grid->height);
    }
    return cell;
}

double reference_step(const gp_grid *grid, gp_diagonal rule, gp_point from, gp_point to)
{
    const int dx = abs(to.x - from.x);
    const int dy = abs(to.y - from.y);
    if (dx > 1 || dy > 1 || dx + dy == 0 || !is_open(grid, to.x, to.y)) {
        return INFINITY;
    }
    if (dx + dy == 1) {
        return gp_grid_get(grid, to);
    }
    const bool one = is_open(grid, from.x, to.y);
    const bool other = is_open(grid, to.x, from.y);
    const bool allowed = rule == GP_DIAGONAL_ALWAYS ||
                         (rule == GP_DIAGONAL_ONE_CORNER && (one || other)) ||
                         (rule == GP_DIAGONAL_NO_CORNERS && one && other);
    return allowed ? sqrt(2) * gp_grid_get(grid, to) : INFINITY;
}

/* Dijkstra's algorithm, with an unsorted list for its frontier. */
double *reference_costs(const gp_grid *grid, gp_diagonal rule, gp_point from, bool hops)
{
    const int width = grid->width;
    double *costs = malloc(gp_grid_area(grid) * sizeof *costs);
    int *open = malloc(gp_grid_area(grid) * sizeof *open);
    int count = 0;
    for (size_t i = 0; i < gp_grid_area(grid); i++) {
        costs[i] = INFINITY;
    }
    if (is_open(grid, from.x, from.y)) {
        open[count++] = from.y * width + from.x;
        costs[open[0]] = 0;
    }
    while (count > 0) {
        int best = 0;
        for (int i = 1; i < count; i++) {
            best = costs[open[i]] < costs[open[best]] ? i : best;
        }
        const int cell = open[best];
        const gp_point here = {cell % width, cell / width};
        open[best] = open[--count];
        for (int i = 0; i < 9; i++) {
            const gp_point there = {here.x + i % 3 - 1, here.y + i / 3 - 1};
            const double step = reference_step(grid, rule, here, there);
            const int next = there.y * width + there.x;
            if (isfinite(step) && isinf(costs[next])) {
                open[count++] = next;
            }
            if (isfinite(step)) {
                costs[next] = fmin(costs[next], costs[cell] + (hops ? 1 : step));
            }
        }
    }
    free(open);
    return costs;
}

/* Looks at each cell of the bounding box, and at which side of the line its corners fall. */
bool reference_sees(const gp_grid *grid, gp_diagonal rule, gp_point from, gp_point to)
{
    const int dx = abs(to.x - from.x);
    const int dy = abs(to.y - from.y);
    const gp_point sign = {to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    for (int j = 0; j <= dy; j++) {
        for (int i = 0; i <= dx; i++) {
            const gp_point cell = {from.x + i * sign.x, from.y + j * sign.y};
            if (2 * abs(i * dy - j * dx) < dx + dy && !is_open(grid, cell.x, cell.y)) {
                return false;
            }
            const gp_point beyond = {cell.x + sign.x, cell.y + sign.y};
            if (i < dx && j < dy && (2 * i + 1) * dy == (2 * j + 1) * dx &&
                isinf(reference_step(grid,
                                     rule == GP_DIAGONAL_NEVER ? GP_DIAGONAL_NO_CORNERS : rule,
                                     cell, beyond))) {
                return false;
            }
        }
    }
    return true;
}
