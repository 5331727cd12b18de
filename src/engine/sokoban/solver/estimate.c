#include "engine/sokoban/solver/estimate.h"

#include <string.h>

/* Dearer than any assignment that can be carried out. */
static const int64_t IMPOSSIBLE = (int64_t)1 << 32;

bool gp_estimate_init(gp_estimate *estimate, const gp_course *course, gp_arena *arena)
{
    const size_t count = (size_t)course->site->board.square_count;
    *estimate = (gp_estimate){.course = course};
    estimate->offers = gp_arena_take(arena, (size_t)course->target_count, sizeof *estimate->offers);
    estimate->held = gp_arena_take(arena, count, sizeof *estimate->held);
    if (arena->failed) {
        return false;
    }
    memset(estimate->held, UINT8_MAX, count * sizeof *estimate->held);
    return true;
}

static int64_t distance(const gp_course *course, gp_square box, int target)
{
    const uint16_t steps = course->distances[box * course->target_count + target];
    return steps == GP_TOO_FAR ? IMPOSSIBLE : steps;
}

/* Dijkstra's search over the targets, for a box that has none. It takes one from its holder, who
 * takes another, and so on until one is vacant. Returns that last target. */
static int find_chain(gp_estimate *estimate, gp_square box)
{
    const gp_course *course = estimate->course;
    gp_offer *offers = estimate->offers;
    for (int target = 0; target < course->target_count; target++) {
        offers[target].cost = INT64_MAX;
        offers[target].settled = false;
    }
    int64_t spent = 0;
    for (int given_up = -1;;) {
        int cheapest = 0;
        int64_t least = INT64_MAX;
        for (int target = 0; target < course->target_count; target++) {
            gp_offer *offer = &offers[target];
            if (offer->settled) {
                continue;
            }
            const int64_t cost = spent + distance(course, box, target) + offer->price;
            offer->before = (int16_t)(cost < offer->cost ? given_up : offer->before);
            offer->cost = cost < offer->cost ? cost : offer->cost;
            const int64_t rank =
                2 * offer->cost + (offer->holder != GP_NO_SQUARE); /* vacant first */
            cheapest = rank < least ? target : cheapest;
            least = rank < least ? rank : least;
        }
        course->site->ticks += 8 + 2 * (size_t)course->target_count;
        offers[cheapest].settled = true;
        box = offers[cheapest].holder;
        if (box == GP_NO_SQUARE) {
            return cheapest;
        }
        given_up = cheapest;
        spent = offers[cheapest].cost - distance(course, box, cheapest) - offers[cheapest].price;
    }
}

static void assign(gp_estimate *estimate, gp_square box)
{
    gp_offer *offers = estimate->offers;
    const int last = find_chain(estimate, box);
    for (int target = 0; target < estimate->course->target_count; target++) {
        if (offers[target].settled) {
            offers[target].price += offers[last].cost - offers[target].cost;
        }
    }
    for (int target = last; target >= 0; target = offers[target].before) {
        const int before = offers[target].before;
        offers[target].holder = before >= 0 ? offers[before].holder : box;
        estimate->held[offers[target].holder] = (int16_t)target;
    }
}

/* Takes their targets from the boxes that have gone. Prices only rise, so they are also brought
 * down together, which changes nobody's choice. */
static void vacate(gp_estimate *estimate, const gp_layout *layout)
{
    gp_offer *offers = estimate->offers;
    int64_t lowest = INT64_MAX;
    for (int target = 0; target < estimate->course->target_count; target++) {
        lowest = offers[target].price < lowest ? offers[target].price : lowest;
    }
    for (int target = 0; target < estimate->course->target_count; target++) {
        offers[target].price -= lowest;
        if (!layout->blocked[offers[target].holder]) {
            estimate->held[offers[target].holder] = -1;
            offers[target].holder = GP_NO_SQUARE;
        }
    }
}

int64_t gp_estimate_fit(gp_estimate *estimate, const gp_layout *layout)
{
    const gp_course *course = estimate->course;
    if (course->distances != NULL) {
        vacate(estimate, layout);
        for (int index = 0; index < layout->box_count; index++) {
            if (estimate->held[layout->boxes[index]] < 0) {
                assign(estimate, layout->boxes[index]);
            }
        }
    }
    estimate->total = 0;
    for (int index = 0; index < layout->box_count; index++) {
        const gp_square box = layout->boxes[index];
        if (course->distances != NULL) {
            estimate->total += distance(course, box, estimate->held[box]);
        } else {
            estimate->total += course->dead[box] ? IMPOSSIBLE : course->nearest[box];
        }
    }
    return estimate->total < IMPOSSIBLE ? estimate->total : GP_HOPELESS;
}

int64_t gp_estimate_after(gp_estimate *estimate, gp_square from, gp_square to)
{
    const gp_course *course = estimate->course;
    if (course->distances == NULL) {
        return estimate->total - course->nearest[from] + course->nearest[to];
    }
    const int target = estimate->held[from];
    gp_offer *offer = &estimate->offers[target];
    offer->holder = GP_NO_SQUARE;
    find_chain(estimate, to);
    offer->holder = from;
    const int64_t total =
        estimate->total - distance(course, from, target) + offer->cost - offer->price;
    return total < IMPOSSIBLE ? total : GP_HOPELESS;
}
