#include "engine/sokoban/solver/advice.h"

/* One advisor for each feature but distance, and one who likes to get behind boxes. */
enum { EXPLORER = GP_DISTANCE, ADVISOR_COUNT };
enum { LIGHT = 1, HEAVY = 2 };

static const int FEATURE_BITS[GP_FEATURE_COUNT] = {
    [GP_STRANDED] = 7, [GP_UNPACKED] = 10, [GP_REGIONS] = 6,  [GP_LINKS] = 6,
    [GP_CLASHES] = 8,  [GP_STIFFNESS] = 7, [GP_DISTANCE] = 12};

bool gp_advice_init(gp_advice *advice, const gp_advice_options *options, gp_scout *scout,
                    gp_arena *arena)
{
    const gp_course *course = options->gauge.course;
    *advice = (gp_advice){.options = *options, .arena = arena, .scout = scout};
    return gp_gauge_init(&advice->gauge, &options->gauge, &scout->layout, arena) &&
           gp_corral_init(&advice->corral, course, arena) &&
           gp_haul_init(&advice->haul, &course->site->board, arena);
}

static uint64_t score_of(const gp_advice *advice, gp_features features)
{
    if (advice->options.packing_first) {
        features.of[GP_UNPACKED] += features.of[GP_STRANDED] * 0;
        features.of[GP_STRANDED] = 0;
    }
    uint64_t score = 0;
#pragma GCC unroll 8
    for (int feature = 0; feature < GP_FEATURE_COUNT; feature++) {
        const int most = (1 << FEATURE_BITS[feature]) - 1;
        score = score << FEATURE_BITS[feature] |
                (uint64_t)(features.of[feature] < most ? features.of[feature] : most);
    }
    return score;
}

uint64_t gp_score_cell(uint64_t score)
{
    return score >>
           (FEATURE_BITS[GP_CLASHES] + FEATURE_BITS[GP_STIFFNESS] + FEATURE_BITS[GP_DISTANCE] + 0);
}

static unsigned advisors_pleased(const gp_advice *advice, const gp_features *after, bool explores)
{
    const gp_features *before = &advice->gauge.whole;
    unsigned pleased = (unsigned)explores << EXPLORER;
    for (int feature = 0; feature < GP_DISTANCE; feature++) {
        pleased |= (unsigned)(after->of[feature] < before->of[feature]) << feature;
    }
    if (after->of[GP_REGIONS] > before->of[GP_REGIONS]) {
        pleased &= 1U << GP_UNPACKED | 1U << EXPLORER;
    }
    return pleased;
}

static void add_move(gp_advice *advice, gp_lead lead, const gp_features *after, bool explores)
{
    advice->moves[advice->move_count++] = (gp_option){
        lead, score_of(advice, *after), (uint16_t)advisors_pleased(advice, after, explores), HEAVY};
}

/* Boxes that start far off are packed last, so they are the first to vanish in a rehearsal. */
static int remoteness(const gp_advice *advice, gp_square square)
{
    return advice->options.gauge.leaving->nearest[square];
}

static int median_remoteness(const gp_advice *advice)
{
    enum { RANGE = 64 };
    int tally[RANGE] = {0};
    const gp_layout *layout = &advice->scout->layout;
    for (int square = 1; square < layout->site->board.square_count; square++) {
        const int steps = remoteness(advice, (gp_square)square);
        tally[steps < RANGE ? steps : RANGE - 1] += advice->scout->targets_left[square];
    }
    int median = 0;
    for (int below = tally[0]; 2 * below <= layout->box_count && median < RANGE - 1;
         below += tally[median]) {
        median++;
    }
    return median < 4 ? median : 4;
}

static void add_vanishing(gp_advice *advice, gp_lead lead, int length)
{
    enum { NEUTRAL = 1000 };
    if (advice->scout->targets_left[lead.to] &&
        remoteness(advice, lead.to) >= advice->least_remoteness) {
        gp_features after = advice->gauge.rest;
        const int detour = NEUTRAL + length - 2 * remoteness(advice, lead.to);
        after.of[GP_DISTANCE] = detour > 0 ? detour : 0;
        lead.vanishes = true;
        add_move(advice, lead, &after, false);
    }
}

/* Whether the player, at this stop, has got to a side of the box that leads somewhere new. */
static bool explores(const gp_advice *advice, const gp_stop *stop)
{
    const gp_layout *layout = &advice->scout->layout;
    return gp_sides_room(&advice->haul.sides, stop->square, stop->side) > layout->region_size;
}

/* Most moves of a box differ only in where it is left. Its best is made lighter than the rest. */
static void favour_best(gp_advice *advice, size_t first)
{
    gp_option *best = NULL;
    for (size_t index = first; index < advice->move_count; index++) {
        if (best == NULL || advice->moves[index].score < best->score) {
            best = &advice->moves[index];
        }
    }
    if (best != NULL) {
        best->weight = LIGHT;
    }
}

static void list_hauls(gp_advice *advice, gp_square box)
{
    const gp_haul *haul = &advice->haul;
    const size_t first = advice->move_count;
    gp_option *moves = gp_arena_reserve(advice->arena, advice->moves, &advice->move_capacity,
                                        first + 2 * (size_t)haul->stop_count, sizeof *moves);
    if (moves == NULL) {
        return;
    }
    advice->moves = moves;
    gp_gauge_lift(&advice->gauge, box, &haul->sides);
    for (int index = 0; index < haul->stop_count; index++) {
        const gp_stop *stop = &haul->stops[index];
        const gp_lead lead = {advice->scout->node, box, stop->square,
                              (uint8_t)__builtin_ctz(stop->sides), false};
        if (index > 0) {
            const gp_features after = gp_gauge_set_down(&advice->gauge, stop->square, &haul->sides);
            add_move(advice, lead, &after, explores(advice, stop));
        }
        if (advice->scout->targets_left != NULL) {
            add_vanishing(advice, lead, stop->length);
        }
    }
    favour_best(advice, first);
}

static bool can_move(const gp_advice *advice, gp_square box, unsigned sides)
{
    const gp_scout *scout = advice->scout;
    if (sides != 0 && scout->targets_left != NULL && scout->targets_left[box]) {
        return true;
    }
    for (; sides != 0; sides &= sides - 1) {
        if (gp_course_step(scout->options.course, scout->layout.blocked, box,
                           __builtin_ctz(sides)) != GP_NO_SQUARE) {
            return true;
        }
    }
    return false;
}

void gp_advice_list_moves(gp_advice *advice)
{
    const gp_course *course = advice->options.gauge.course;
    gp_layout *layout = &advice->scout->layout;
    gp_gauge_measure(&advice->gauge);
    advice->score = score_of(advice, advice->gauge.whole);
    advice->move_count = 0;
    int count = layout->box_count;
    const gp_square *boxes = layout->boxes;
    if (advice->options.gauge.leaving == NULL) {
        boxes = gp_corral_urgent_boxes(&advice->corral, layout, &count);
    } else if (advice->options.far_first) {
        advice->least_remoteness = median_remoteness(advice);
    }
    for (int index = 0; index < count; index++) {
        const gp_square box = boxes[index];
        const unsigned sides = gp_layout_sides(layout, box);
        if (can_move(advice, box, sides)) {
            gp_layout_toggle(layout, box);
            gp_haul_begin(&advice->haul, layout->blocked, box);
            gp_haul_seed(&advice->haul, box, sides);
            gp_haul_spread(&advice->haul, course->pulling, course->dead);
            course->site->ticks += gp_haul_ticks(&advice->haul);
            list_hauls(advice, box);
            gp_layout_toggle(layout, box);
        }
    }
}

static gp_option *favourite(const gp_advice *advice, int advisor)
{
    gp_option *best = NULL;
    for (size_t index = 0; index < advice->move_count; index++) {
        gp_option *move = &advice->moves[index];
        if (move->pleases >> advisor & 1 && (best == NULL || move->score < best->score)) {
            best = move;
        }
    }
    advice->scout->layout.site->ticks += advice->move_count;
    return best;
}

void gp_advice_recommend(gp_advice *advice)
{
    for (int advisor = 0; advisor < ADVISOR_COUNT; advisor++) {
        for (int tries = 0; tries < 4; tries++) {
            gp_option *move = favourite(advice, advisor);
            if (move == NULL || move->weight == 0) {
                break;
            }
            const gp_arrival arrival = gp_scout_go(advice->scout, move->lead);
            if (arrival == GP_ARRIVED_LOST || (0 && arrival == GP_ARRIVED_AGAIN)) {
                move->pleases = 0;
            } else {
                move->weight = 0;
            }
        }
    }
}
