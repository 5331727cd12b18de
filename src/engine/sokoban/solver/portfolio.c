#include "engine/sokoban/solver/portfolio.h"

#include "engine/sokoban/solver/fess.h"
#include "engine/sokoban/solver/plain.h"

#include <string.h>

typedef enum { PLAIN, FESS, PLANNED_FESS } method;

typedef struct {
    method method;
    bool pulling;
    int share; /* of the time */
    bool packing_first;
    bool far_first;
} recipe;

static const recipe RECIPES[] = {
    {PLANNED_FESS, .share = 6, .far_first = true},
    {PLANNED_FESS, .share = 3, .packing_first = true},
    {PLANNED_FESS, .pulling = true, .share = 2, .far_first = true},
    {FESS, .share = 2},
    {FESS, .pulling = true, .share = 2},
    {PLAIN, .share = 2},
    {PLAIN, .pulling = true, .share = 2},
};

enum { ENTRANT_COUNT = sizeof RECIPES / sizeof *RECIPES };

/* In ticks. */
enum { TURN_LENGTH = 20000, LONGEST_REHEARSAL = 100000000 };

/* Boxes times squares. Past this, listing one position's hauls would hold up a step. */
enum { LARGEST_FOR_FESS = 400000 };

typedef enum { WAITING, REHEARSING, SEARCHING, RETIRED } phase;

typedef struct {
    const recipe *recipe;
    phase phase;
    uint64_t ticks;
    gp_arena arena;
    gp_arena rehearsal_arena;
    gp_tree rehearsal_tree;
    gp_plan plan;
    gp_fess fess;
    gp_plain plain;
} entrant;

/* What the searches of one direction share. */
typedef struct {
    gp_course course;
    gp_trial trial;
    gp_hotspots hotspots;
} direction;

struct gp_portfolio {
    gp_site *site;
    gp_arena *arena;
    gp_tree tree;
    gp_layout layout;
    direction directions[2]; /* by `pulling` */
    entrant entrants[ENTRANT_COUNT];
    const gp_scout *winner;
};

/* A search starts from the other direction's targets, and backwards from any region. */
static void plant(gp_portfolio *portfolio, gp_tree *tree, bool pulling)
{
    const gp_board *board = &portfolio->site->board;
    gp_layout *layout = &portfolio->layout;
    const size_t words = portfolio->site->words;
    gp_layout_load_squares(layout, pulling ? board->blocked : board->is_goal);
    memcpy(layout->set + words, layout->set, words * sizeof *layout->set);
    gp_layout_load_squares(layout, pulling ? board->is_goal : board->blocked);
    if (!pulling) {
        gp_layout_flood(layout, board->player);
    }
    gp_plant_roots(tree, layout, pulling ? GP_NO_SQUARE : layout->corner, pulling);
}

static bool prepare_direction(direction *way, gp_arena *arena)
{
    return gp_trial_init(&way->trial, &way->course, arena) &&
           gp_hotspots_init(&way->hotspots, &way->course, arena);
}

gp_portfolio *gp_portfolio_new(const gp_course *forwards, gp_arena *arena)
{
    gp_site *site = forwards->site;
    gp_portfolio *portfolio = gp_arena_take(arena, 1, sizeof *portfolio);
    if (portfolio == NULL) {
        return NULL;
    }
    *portfolio =
        (gp_portfolio){.site = site, .arena = arena, .tree = gp_tree_empty(site, 1, arena)};
    direction *ways = portfolio->directions;
    ways[false].course = *forwards;
    if (!gp_layout_init(&portfolio->layout, site, arena) ||
        !gp_course_init(&ways[true].course, site, site->board.blocked, true, arena) ||
        !prepare_direction(&ways[false], arena) || !prepare_direction(&ways[true], arena)) {
        return NULL;
    }
    const bool huge = (int64_t)site->board.box_count * site->board.square_count > LARGEST_FOR_FESS;
    plant(portfolio, &portfolio->tree, false);
    if (!huge) {
        plant(portfolio, &portfolio->tree, true);
    }
    for (int index = 0; index < ENTRANT_COUNT; index++) {
        const recipe *wanted = &RECIPES[index];
        portfolio->entrants[index] = (entrant){
            .recipe = wanted,
            .phase = huge && (wanted->method != PLAIN || wanted->pulling) ? RETIRED : WAITING,
            .arena.payer = arena,
            .rehearsal_arena.payer = arena};
    }
    return arena->failed ? NULL : portfolio;
}

static void retire(entrant *runner)
{
    gp_arena_release(&runner->arena);
    gp_arena_release(&runner->rehearsal_arena);
    runner->phase = RETIRED;
}

void gp_portfolio_free(gp_portfolio *portfolio)
{
    for (int index = 0; portfolio != NULL && index < ENTRANT_COUNT; index++) {
        retire(&portfolio->entrants[index]);
    }
}

static void begin_search(gp_portfolio *portfolio, entrant *runner)
{
    const recipe *wanted = runner->recipe;
    direction *way = &portfolio->directions[wanted->pulling];
    const gp_scout_options scout = {.course = &way->course,
                                    .tree = &portfolio->tree,
                                    .trial = &way->trial,
                                    .visitor = (uint16_t)(GP_FIRST_VISITOR << (wanted - RECIPES))};
    if (wanted->method == PLAIN) {
        gp_plain_init(&runner->plain,
                      &(gp_plain_options){.scout = scout, .step_cost = 1, .estimate_cost = 8},
                      &runner->arena);
    } else {
        const gp_gauge_options gauge = {.course = &way->course,
                                        .hotspots = &way->hotspots,
                                        .plan =
                                            wanted->method == PLANNED_FESS ? &runner->plan : NULL};
        gp_fess_init(&runner->fess,
                     &(gp_fess_options){scout, {gauge, .packing_first = wanted->packing_first}},
                     &runner->arena);
    }
    runner->phase = SEARCHING;
}

static void begin_rehearsal(gp_portfolio *portfolio, entrant *runner)
{
    const bool pulling = !runner->recipe->pulling;
    const gp_course *course = &portfolio->directions[pulling].course;
    runner->rehearsal_tree = gp_tree_empty(portfolio->site, 2, &runner->rehearsal_arena);
    plant(portfolio, &runner->rehearsal_tree, pulling);
    const gp_fess_options options = {
        {.course = course, .tree = &runner->rehearsal_tree, .visitor = GP_FIRST_VISITOR},
        {{.course = course, .leaving = &portfolio->directions[!pulling].course},
         .far_first = runner->recipe->far_first}};
    gp_fess_init(&runner->fess, &options, &runner->rehearsal_arena);
    runner->phase = REHEARSING;
}

/* A rehearsal that fails or drags on still gives a plan, from the best position that it found. */
static void rehearse(gp_portfolio *portfolio, entrant *runner)
{
    const gp_headway headway = gp_fess_step(&runner->fess);
    if (runner->rehearsal_arena.failed ||
        (headway == GP_STILL_GOING && runner->ticks < LONGEST_REHEARSAL)) {
        return;
    }
    const uint32_t last = runner->fess.best_node != GP_NO_NODE ? runner->fess.best_node : 1;
    if (gp_plan_init(&runner->plan, runner->fess.scout.options.course, &runner->rehearsal_tree,
                     last, &runner->arena)) {
        gp_arena_release(&runner->rehearsal_arena);
        begin_search(portfolio, runner);
    }
}

static gp_headway advance(gp_portfolio *portfolio, entrant *runner)
{
    const recipe *wanted = runner->recipe;
    if (runner->phase == SEARCHING) {
        portfolio->winner = wanted->method == PLAIN ? &runner->plain.scout : &runner->fess.scout;
        return wanted->method == PLAIN ? gp_plain_step(&runner->plain)
                                       : gp_fess_step(&runner->fess);
    }
    if (runner->phase == REHEARSING) {
        rehearse(portfolio, runner);
    } else if (wanted->method == PLAIN ||
               !gp_hotspots_step(&portfolio->directions[wanted->pulling].hotspots)) {
        (wanted->method == PLANNED_FESS ? begin_rehearsal : begin_search)(portfolio, runner);
    }
    return GP_STILL_GOING;
}

/* The one that is furthest behind its share. */
static entrant *next_entrant(gp_portfolio *portfolio)
{
    entrant *next = NULL;
    for (entrant *other = portfolio->entrants; other < portfolio->entrants + ENTRANT_COUNT;
         other++) {
        if (other->phase != RETIRED &&
            (next == NULL || other->ticks * (uint64_t)next->recipe->share <
                                 next->ticks * (uint64_t)other->recipe->share)) {
            next = other;
        }
    }
    return next;
}

gp_headway gp_portfolio_step(gp_portfolio *portfolio)
{
    entrant *runner = next_entrant(portfolio);
    gp_headway headway = GP_STILL_GOING;
    const uint64_t start = portfolio->site->ticks;
    while (headway == GP_STILL_GOING && !portfolio->arena->failed &&
           portfolio->site->ticks - start < TURN_LENGTH) {
        headway = advance(portfolio, runner);
        portfolio->arena->failed |= runner->arena.failed || runner->rehearsal_arena.failed;
    }
    runner->ticks += portfolio->site->ticks - start;
    return headway;
}

const gp_scout *gp_portfolio_winner(const gp_portfolio *portfolio)
{
    return portfolio->winner;
}
