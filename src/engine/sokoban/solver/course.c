#include "engine/sokoban/solver/course.h"

#include <string.h>

/* Past these, the table of distances or one assignment would hold up a step. */
enum { MOST_TABLED_TARGETS = 200, MOST_TABLED_DISTANCES = 400000 };

/* Hauls the other way from the seeds, and records the first arrival at each square. */
static void measure(const gp_course *course, gp_haul *haul, uint16_t *distances, size_t stride)
{
    const gp_board *board = &course->site->board;
    gp_haul_spread(haul, !course->pulling, board->bare);
    for (size_t square = 0; square < (size_t)board->square_count; square++) {
        distances[square * stride] = GP_TOO_FAR;
    }
    for (int index = haul->stop_count - 1; index >= 0; index--) {
        const gp_stop *stop = &haul->stops[index];
        distances[stop->square * stride] =
            (uint16_t)(stop->length < GP_TOO_FAR ? stop->length : GP_TOO_FAR - 1);
    }
    course->site->ticks += gp_haul_ticks(haul);
}

static void measure_all(gp_course *course, gp_haul *haul)
{
    const gp_board *board = &course->site->board;
    gp_haul_begin(haul, board->bare, GP_NO_SQUARE);
    for (int square = 1; square < board->square_count; square++) {
        if (course->is_target[square]) {
            gp_haul_seed(haul, (gp_square)square, GP_ALL_SIDES);
        }
    }
    measure(course, haul, course->nearest, 1);
    uint16_t *column = course->distances;
    for (int square = 0; square < board->square_count; square++) {
        course->dead[square] = course->nearest[square] == GP_TOO_FAR;
        if (course->is_target[square] && column != NULL) {
            gp_haul_restart(haul);
            gp_haul_seed(haul, (gp_square)square, GP_ALL_SIDES);
            measure(course, haul, column++, (size_t)course->target_count);
        }
    }
}

bool gp_course_init(gp_course *course, gp_site *site, const bool *is_target, bool pulling,
                    gp_arena *arena)
{
    const size_t count = (size_t)site->board.square_count;
    const size_t targets = (size_t)site->board.box_count;
    *course = (gp_course){.site = site, .pulling = pulling, .target_count = (int)targets};
    course->is_target = gp_arena_take(arena, count, sizeof *course->is_target);
    course->nearest = gp_arena_take(arena, count, sizeof *course->nearest);
    course->dead = gp_arena_take(arena, count, sizeof *course->dead);
    if (targets <= MOST_TABLED_TARGETS && targets * count <= MOST_TABLED_DISTANCES) {
        course->distances = gp_arena_take(arena, targets * count, sizeof *course->distances);
    }
    gp_arena scratch = {.payer = arena};
    gp_haul haul;
    arena->failed |= !gp_haul_init(&haul, &site->board, &scratch);
    if (!arena->failed) {
        memcpy(course->is_target + 1, is_target + 1, count - 1);
        measure_all(course, &haul);
    }
    gp_arena_release(&scratch);
    return !arena->failed;
}

bool gp_course_finished(const gp_course *course, const gp_layout *layout)
{
    for (int index = 0; index < layout->box_count; index++) {
        if (!course->is_target[layout->boxes[index]]) {
            return false;
        }
    }
    return true;
}

void gp_layout_lift(gp_layout *layout, gp_haul *haul, gp_square box, unsigned sides,
                    const gp_course *course)
{
    gp_layout_toggle(layout, box);
    gp_haul_begin(haul, layout->blocked, box);
    gp_haul_seed(haul, box, sides);
    gp_haul_spread(haul, course->pulling, course->dead);
    course->site->ticks += gp_haul_ticks(haul);
}
