#include "engine/sokoban/solver/plan.h"

#include <string.h>

static gp_word *stage_set(const gp_plan *plan, int stage)
{
    return plan->stages + (size_t)stage * plan->site->words;
}

static int count_boxes(const gp_plan *plan, const gp_word *set)
{
    int count = 0;
    for (size_t word = 0; word < plan->site->words; word++) {
        count += __builtin_popcountll(set[word]);
    }
    return count;
}

/* Makes the stages before `stage` by taking its boxes away, nearest to home first. */
static void order_leftovers(gp_plan *plan, const gp_course *rehearsed, int stage)
{
    for (; stage > 0; stage--) {
        gp_word *set = stage_set(plan, stage - 1);
        memcpy(set, stage_set(plan, stage), plan->site->words * sizeof *set);
        int nearest = GP_NO_SQUARE;
        for (int square = 1; square < plan->site->board.square_count; square++) {
            if (gp_set_has(set, square) &&
                (nearest == GP_NO_SQUARE ||
                 rehearsed->nearest[square] < rehearsed->nearest[nearest])) {
                nearest = square;
            }
        }
        gp_set_flip(set, nearest);
    }
}

/* Finds every square from which the box that `stage` brings in could come. */
static void extend_deadlines(gp_plan *plan, int stage, bool pulling, gp_layout *layout,
                             gp_haul *haul)
{
    gp_layout_load(layout, stage_set(plan, stage), GP_NO_SQUARE, GP_NO_SQUARE);
    const gp_square *added = layout->boxes;
    while (gp_set_has(stage_set(plan, stage - 1), *added)) {
        added++;
    }
    gp_layout_toggle(layout, *added);
    gp_haul_begin(haul, layout->blocked, *added);
    gp_haul_seed(haul, *added, GP_ALL_SIDES);
    gp_haul_spread(haul, pulling, layout->blocked);
    for (int index = plan->strict; index < haul->stop_count; index++) {
        plan->deadline[haul->stops[index].square] = plan->brought[stage];
    }
    plan->site->ticks += gp_haul_ticks(haul);
}

static void find_deadlines(gp_plan *plan, bool pulling, gp_arena *arena)
{
    gp_arena scratch = {.payer = arena};
    gp_layout layout;
    gp_haul haul;
    arena->failed |= !gp_layout_init(&layout, plan->site, &scratch) ||
                     !gp_haul_init(&haul, &plan->site->board, &scratch);
    for (int stage = 1; !arena->failed && stage <= plan->last_stage; stage++) {
        plan->brought[stage] = count_boxes(plan, stage_set(plan, stage));
        if (plan->brought[stage] > plan->brought[stage - 1]) {
            extend_deadlines(plan, stage, pulling, &layout, &haul);
        }
    }
    gp_arena_release(&scratch);
}

bool gp_plan_init(gp_plan *plan, const gp_plan_source *source, bool strict, gp_arena *arena)
{
    gp_site *site = source->course->site;
    int leftovers = site->board.box_count;
    for (int index = 0; index < source->act_count; index++) {
        leftovers -= source->acts[index].vanishes;
    }
    *plan = (gp_plan){.site = site, .last_stage = leftovers + source->act_count, .strict = strict};
    const size_t stage_count = (size_t)plan->last_stage + 1;
    plan->stages = gp_arena_take(arena, stage_count * site->words, sizeof *plan->stages);
    plan->brought = gp_arena_take(arena, stage_count, sizeof *plan->brought);
    plan->deadline = gp_arena_take(arena, (size_t)site->board.square_count, sizeof *plan->deadline);
    plan->tally = gp_arena_take(arena, (size_t)site->board.box_count + 1, sizeof *plan->tally);
    if (arena->failed) {
        return false;
    }
    memcpy(stage_set(plan, plan->last_stage), source->start, site->words * sizeof(gp_word));
    for (int index = 0; index < source->act_count; index++) {
        gp_word *set = stage_set(plan, plan->last_stage - index - 1);
        memcpy(set, stage_set(plan, plan->last_stage - index), site->words * sizeof *set);
        gp_set_flip(set, source->acts[index].shift.from);
        if (!source->acts[index].vanishes) {
            gp_set_flip(set, source->acts[index].shift.to);
        }
    }
    order_leftovers(plan, source->course, leftovers);
    find_deadlines(plan, source->course->pulling, arena);
    return !arena->failed;
}

/* The one square of the stage that the set lacks: GP_NO_SQUARE if none, and -1 if several. */
static int lacking(const gp_plan *plan, const gp_word *set, int stage)
{
    int square = GP_NO_SQUARE;
    for (size_t word = 0; word < plan->site->words; word++) {
        const gp_word missing = stage_set(plan, stage)[word] & ~set[word];
        if (missing != 0) {
            if (square != GP_NO_SQUARE || (missing & (missing - 1)) != 0) {
                return -1;
            }
            square = (int)word * GP_WORD_BITS + __builtin_ctzll(missing);
        }
    }
    return square;
}

int gp_plan_stage(const gp_plan *plan, const gp_word *set, int *with_box)
{
    memset(with_box, 0, (size_t)plan->site->board.square_count * sizeof *with_box);
    int stage = plan->last_stage;
    for (int square; (square = lacking(plan, set, stage)) != GP_NO_SQUARE; stage--) {
        if (square > 0 && with_box[square] == 0) {
            with_box[square] = stage;
        }
    }
    plan->site->ticks += 30 + 5 * (size_t)(plan->last_stage - stage);
    return stage;
}

/* As in any schedule: if more boxes are due by some turn than there are turns until then, the
 * excess will be late. */
gp_stranded gp_plan_stranded(const gp_plan *plan, const gp_word *set, int stage)
{
    const int box_count = plan->site->board.box_count;
    const int done = plan->brought[stage];
    memset(plan->tally, 0, ((size_t)box_count + 1) * sizeof *plan->tally);
    for (size_t word = 0; word < plan->site->words; word++) {
        for (gp_word left = set[word] & ~stage_set(plan, stage)[word]; left != 0;
             left &= left - 1) {
            const int deadline =
                plan->deadline[word * GP_WORD_BITS + (size_t)__builtin_ctzll(left)];
            plan->tally[deadline > done ? deadline : done]++;
        }
    }
    gp_stranded stranded = {0, done};
    int due = 0;
    for (int turn = done; turn <= box_count; turn++) {
        due += plan->tally[turn];
        if (due - (turn - done) >= stranded.count) {
            stranded = (gp_stranded){due - (turn - done), turn};
        }
    }
    plan->site->ticks += 30 + 5 * (size_t)box_count;
    return stranded;
}
