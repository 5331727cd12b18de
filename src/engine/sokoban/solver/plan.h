/* The packing plan: an order in which to fill the targets.
 *
 * Read backwards, the positions of a rehearsal (see rehearsal.h) are the stages of the plan. Each
 * brings in a box or moves one that was parked, and a position has reached a stage when it has a
 * box on every square of it. */
#ifndef ENGINE_SOKOBAN_SOLVER_PLAN_H
#define ENGINE_SOKOBAN_SOLVER_PLAN_H

#include "engine/sokoban/solver/course.h"

typedef struct {
    gp_shift shift;
    bool vanishes;
} gp_act;

typedef struct {
    const gp_course *course; /* the rehearsal's */
    const gp_word *start;
    const gp_act *acts;
    int act_count;
} gp_plan_source;

typedef struct {
    gp_site *site;
    int last_stage;  /* stage 0 is the empty board */
    gp_word *stages; /* a set of squares for each */
    int *brought;    /* by stage: how many boxes it has */

    /* Packing closes doors. By square: a box from here can be this far down the order, at most. */
    int *deadline;
    int *tally;
    bool strict;
} gp_plan;

/* Boxes that never vanished come first, farthest first. In a `strict` plan, a box that stands on a
 * target before its turn counts as stranded unless it can go on to another. */
bool gp_plan_init(gp_plan *plan, const gp_plan_source *source, bool strict, gp_arena *arena);

/* The latest stage that `set` has reached. Fills `with_box`, by square, with the later stage that
 * one more box there would reach, or 0. */
int gp_plan_stage(const gp_plan *plan, const gp_word *set, int *with_box);

typedef struct {
    int count;    /* the boxes that packing would shut out unless they are first moved */
    int deadline; /* one more box adds to the count if its deadline is no later than this */
} gp_stranded;

gp_stranded gp_plan_stranded(const gp_plan *plan, const gp_word *set, int stage);

#endif
