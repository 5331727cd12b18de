/* Scores a guess by supposing each number that it could show, and counting again. */
#include "engine/mines/guess.h"

enum { MOST_CANDIDATES = 64 };

typedef struct {
    int cell;
    double promise; /* its score if every number that it could show were as good as can be */
} candidate;

/* Whether a cell could show only one number, for a reason that is quick to see: it has no unknown
 * neighbours, or they and it are just what some number touches. Opening it would tell nothing. */
static bool is_dead(const gp_position *position, int cell)
{
    const gp_cell *own = &position->cells[cell];
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            const gp_cell *number = &position->cells[cell + dy * position->stride + dx];
            if (number->state == GP_CELL_OPEN && number->room == own->room + 1 &&
                gp_neighbours_from(number->unknown, dx, dy) == (own->unknown | GP_OWN_BIT)) {
                return true;
            }
        }
    }
    return own->room == 0;
}

typedef struct {
    int safe_cells;
    double least[2]; /* the two smallest chances of a mine in a cell worth guessing */
} outlook;

static void notice(outlook *next, double chance)
{
    if (chance < next->least[1]) {
        next->least[1] = chance < next->least[0] ? next->least[0] : chance;
        next->least[0] = chance < next->least[0] ? chance : next->least[0];
    }
}

static double best_prospect(void)
{
    return 1;
}

/* How good a position is, with its chances counted. About the chance of surviving one move. */
static double prospect(const gp_position *position, const gp_counter *counter)
{
    outlook next = {position->safe.count, {1, 1}};
    for (size_t i = 0; i < counter->boxes.count; i++) {
        const gp_box *box = &counter->boxes.at[i];
        next.safe_cells += box->chance == 0 ? box->size : 0;
        for (int member = 0; member < box->size && box->chance < next.least[1]; member++) {
            if (!is_dead(position, box->cells[member])) {
                notice(&next, box->chance);
            }
        }
    }
    if (counter->outside > 0) {
        next.safe_cells += counter->outside_chance == 0 ? counter->outside : 0;
        notice(&next, counter->outside_chance);
    }
    if (position->mines == position->unknown) {
        return best_prospect();
    }
    if (next.safe_cells > 0) {
        return 1;
    }
    const double first = next.least[0] < 0.5 ? next.least[0] : 0.5;
    const double second = next.least[1] < 0.5 ? next.least[1] : 0.5;
    return 1 - (0.8 * first + 0.2 * second);
}

/* Gives up, with some lower score, once it cannot reach `to_beat`. */
static double score(gp_guesser *guesser, candidate guess, double to_beat)
{
    const gp_cell *cell = &guesser->position->cells[guess.cell];
    const double safety = 1 - guesser->chance[guess.cell];
    const double worth = guess.promise / best_prospect() / safety;
    double untried = safety;
    double result = guess.promise;
    for (int mines = 0; mines <= cell->room && untried > GP_ROUNDING && result > to_beat; mines++) {
        gp_position *trial = gp_guesser_suppose(guesser);
        gp_position_decide(trial, guess.cell, GP_CELL_SAFE);
        trial->safe.count = 0;
        gp_position_open(trial, guess.cell, mines - cell->need);
        if (gp_count(trial, guesser->counter) != GP_COUNTED) {
            continue;
        }
        const double share = gp_wide_share(guesser->counter->layouts, guesser->layouts);
        if (share > safety - GP_ROUNDING) {
            return GP_ROUNDING + safety / 1000; /* it is dead, and so a last resort */
        }
        untried -= share;
        if (trial->safe.count < 4) {
            gp_count_chances(guesser->counter, trial);
            result -= worth * share * (best_prospect() - prospect(trial, guesser->counter));
        }
    }
    return result;
}

/* Keeps the most promising, in order. Among equals, a cell with fewer unknown neighbours is
 * likelier to settle them. */
static int shortlist(const gp_guesser *guesser, candidate list[MOST_CANDIDATES + 1])
{
    const gp_position *position = guesser->position;
    int count = 0;
    int remote_room = 9;
    for (int cell = 0; cell < position->size; cell++) {
        const int room = position->cells[cell].room;
        if (position->cells[cell].state != GP_CELL_UNKNOWN) {
            continue;
        }
        const double worth = 1 - guesser->chance[cell] + 0.9 * guesser->doomed[cell];
        const candidate next = {cell, worth * best_prospect() * (1 - 1e-6 * room)};
        if (count == MOST_CANDIDATES && next.promise <= list[count - 1].promise + GP_ROUNDING) {
            continue;
        }
        if (!guesser->near[cell]) {
            if (room >= remote_room) {
                continue; /* remote cells differ only in their room */
            }
            remote_room = room;
        }
        int place = count;
        for (; place > 0 && next.promise > list[place - 1].promise + GP_ROUNDING; place--) {
            list[place] = list[place - 1];
        }
        list[place] = next;
        count += count < MOST_CANDIDATES;
    }
    return count;
}

int gp_look_ahead(gp_guesser *guesser)
{
    candidate list[MOST_CANDIDATES + 1] = {0};
    const int count = shortlist(guesser, list);
    int best = list[0].cell;
    double to_beat = 0;
    for (int i = 0; i < count && list[i].promise > to_beat; i++) {
        if (guesser->counter->work >= guesser->until) {
            break;
        }
        const double result = score(guesser, list[i], to_beat);
        if (result > to_beat) {
            to_beat = result + GP_ROUNDING;
            best = list[i].cell;
        }
    }
    return best;
}
