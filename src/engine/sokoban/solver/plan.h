/* The packing plan: an order in which to fill the targets.
 *
 * It comes from a rehearsal, which starts at the finished level and works the other way under an
 * easier rule: a box that gets home vanishes. Read backwards, the positions of the rehearsal are
 * the stages of the plan. Each brings in a box or moves one that was parked, and a position has
 * reached a stage when it has a box on every square of it. */
#ifndef ENGINE_SOKOBAN_SOLVER_PLAN_H
#define ENGINE_SOKOBAN_SOLVER_PLAN_H

#include "engine/sokoban/solver/course.h"
#include "engine/sokoban/solver/tree.h"

typedef struct {
    gp_site *site;
    int last_stage;  /* stage 0 is the empty board */
    gp_word *stages; /* a set of squares for each */
    int *brought;    /* by stage: how many boxes it has */

    /* Packing closes doors. By square: a box from here can be this far down the order, at most. */
    int *deadline;
    int *tally;
} gp_plan;

/* From the rehearsal's way to `last`. Boxes that it never got home come first, farthest first. */
bool gp_plan_init(gp_plan *plan, const gp_course *rehearsed, const gp_tree *tree, uint32_t last,
                  gp_arena *arena);

/* The latest stage that `set` has reached. Fills `with_box`, by square, with the later stage that
 * one more box there would reach, or 0. */
int gp_plan_stage(const gp_plan *plan, const gp_word *set, int *with_box);

typedef struct {
    int count;    /* the boxes that packing would shut out unless they are first moved */
    int deadline; /* one more box adds to the count if its deadline is no later than this */
} gp_stranded;

gp_stranded gp_plan_stranded(const gp_plan *plan, const gp_word *set, int stage);

#endif
