/* Choosing a cell when none is provably safe. The safest is often not the best: a guess should
 * also lead somewhere, and a risk that must be run anyway costs nothing to run now. */
#ifndef ENGINE_MINES_GUESS_H
#define ENGINE_MINES_GUESS_H

#include "engine/mines/prove.h"

typedef struct {
    int cell;
    double chance; /* of a mine, or -1 if the position is too large to count */
} gp_guess;

/* For a position with a safe cell left, in which all that can be proved has been. */
bool gp_guess_choose(gp_position *position, gp_counter *counter, gp_guess *guess, gp_error *error);

/* What the parts of the choice share. */
typedef struct {
    const gp_position *position;
    gp_counter *counter;
    gp_position trial; /* a copy to suppose things in */
    gp_wide layouts;
    double *chance; /* by cell */
    double *doomed; /* the part of that chance in which the game would come to a coin toss */
    bool *near;     /* whether the cell or one beside it touches a number */
    uint64_t until; /* the counter's work at which to settle for the best so far */
} gp_guesser;

/* Sums of the same terms in another order differ by far less than this. */
#define GP_ROUNDING 1e-9

static inline gp_position *gp_guesser_suppose(gp_guesser *guesser)
{
    gp_position_copy(&guesser->trial, guesser->position);
    guesser->counter->work += (uint64_t)guesser->position->size / 32;
    return &guesser->trial;
}

/* Fills in `doomed`. Returns a cell that has nothing else to fear, or 0. */
int gp_find_tosses(gp_guesser *guesser);

/* The cell that is likeliest to survive both this move and the next. */
int gp_look_ahead(gp_guesser *guesser);

/* With the position counted: the cell that wins most often under perfect play, or 0 if there are
 * too many layouts. If it runs out of time, it returns nothing worse than `favourite`. */
int gp_search_endgame(gp_counter *counter, const gp_position *position, int favourite);

/* Likewise for a small group that nothing else on the field can ever tell anything about. */
int gp_search_pocket(gp_counter *counter, const gp_position *position);

#endif
