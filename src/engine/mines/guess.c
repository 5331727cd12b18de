#include "engine/mines/guess.h"

#include "engine/core/memory.h"

enum { GUESS_WORK = 5000 * GP_WORK_PER_MICROSECOND };

/* The worst that any one number, or else the density, says of a cell. */
static double rough_chance(const gp_position *position, int cell)
{
    double worst = 0;
    for (int way = 0; way < 8; way++) {
        const gp_cell *beside = &position->cells[cell + position->around[way]];
        if (gp_cell_is_frontier(beside) && beside->need > worst * beside->room) {
            worst = (double)beside->need / beside->room;
        }
    }
    return worst > 0 ? worst : (double)position->mines / position->unknown;
}

static int rough_guess(const gp_position *position)
{
    int best = 0;
    double least = 2;
    for (int cell = 0; cell < position->size; cell++) {
        if (position->cells[cell].state == GP_CELL_UNKNOWN &&
            rough_chance(position, cell) < least) {
            least = rough_chance(position, cell);
            best = cell;
        }
    }
    return best;
}

/* So that the choice depends on the position alone, and not on how it was reached. */
static void sort_frontier(gp_position *position)
{
    gp_cell_list *frontier = &position->lists[GP_LIST_FRONTIER];
    gp_prove_singles(position);
    frontier->count = 0;
    for (int cell = 0; cell < position->size; cell++) {
        frontier->cells[frontier->count] = cell;
        frontier->count += gp_cell_is_frontier(&position->cells[cell]);
    }
}

static void mark_near(gp_guesser *guesser)
{
    const gp_counter *counter = guesser->counter;
    for (size_t i = 0; i < counter->boxes.count; i++) {
        const gp_box *box = &counter->boxes.at[i];
        for (int member = 0; member < box->size; member++) {
            guesser->near[box->cells[member]] = true;
            for (int way = 0; way < 8; way++) {
                guesser->near[box->cells[member] + guesser->position->around[way]] = true;
            }
        }
    }
}

static int choose(gp_guesser *guesser, gp_position *position)
{
    gp_counter *counter = guesser->counter;
    int cell = gp_search_pocket(counter, position);
    if (cell == 0) {
        cell = gp_find_tosses(guesser);
    }
    if (cell != 0) {
        return cell;
    }
    cell = gp_look_ahead(guesser);
    if (position->unknown > 64 || gp_count(position, counter) != GP_COUNTED) {
        return cell;
    }
    const int perfect = gp_search_endgame(counter, position, cell);
    return perfect != 0 ? perfect : cell;
}

bool gp_guess_choose(gp_position *position, gp_counter *counter, gp_guess *guess, gp_error *error)
{
    gp_guesser guesser = {
        .position = position, .counter = counter, .until = counter->work + GUESS_WORK};
    sort_frontier(position);
    if (gp_count_with_chances(position, counter) != GP_COUNTED) {
        *guess = (gp_guess){rough_guess(position), -1};
        return gp_counter_check(counter, position, error);
    }
    guesser.layouts = counter->layouts;
    guesser.chance = gp_allocate((size_t)position->size, 2 * sizeof(double) + sizeof(bool), error);
    const bool ready = guesser.chance != NULL &&
                       gp_position_init(&guesser.trial, position->width, position->height, error);
    if (ready) {
        guesser.doomed = guesser.chance + position->size;
        guesser.near = (bool *)(guesser.doomed + position->size);
        mark_near(&guesser);
        gp_count_spread(counter, position, guesser.chance);
        guess->cell = choose(&guesser, position);
        guess->chance = guesser.chance[guess->cell];
    }
    gp_position_release(&guesser.trial);
    free(guesser.chance);
    return ready && gp_counter_check(counter, position, error);
}
