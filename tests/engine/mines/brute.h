/* The plain reference for the mine solver: it tries every layout of a small position. */
#ifndef TESTS_ENGINE_MINES_BRUTE_H
#define TESTS_ENGINE_MINES_BRUTE_H

#include "engine/core/random.h"

#include <gridplay/mines_dealer.h>
#include <gridplay/mines_solver.h>

enum { BRUTE_CELLS = 64 };

/* A set of cells, a bit for each. */
typedef uint64_t cell_set;

typedef struct {
    long layouts;
    long mined[BRUTE_CELLS]; /* in how many of them */
} brute_count;

cell_set brute_around(const gp_mines_view *view, int cell);

/* Flags count as hidden cells. `known` are taken to be mines. */
brute_count brute_force(const gp_mines_view *view, cell_set known);

/* Whether those numbers and known mines alone, without the total, leave the cell no other way. */
bool brute_forces(const gp_mines_view *view, cell_set numbers, cell_set known, int cell, bool mine);

/* From rows such as "HH/11". It lasts until the test ends, as do the next two. */
gp_mines_view view_of(const char *rows, int mines);
gp_mines_view view_hidden(int width, int height, int mines);
gp_grid *field_dealt(gp_deal deal);

/* Shows one safe cell's number, with no flood. */
void view_open(const gp_mines_view *view, const gp_grid *field, gp_point cell);
void view_set(const gp_mines_view *view, gp_point cell, int seen);
int view_get(const gp_mines_view *view, gp_point cell);
int view_safe_left(const gp_mines_view *view);
const char *view_text(const gp_mines_view *view);

#endif
