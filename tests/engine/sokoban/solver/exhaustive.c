#include "engine/sokoban/solver/exhaustive.h"

#include "engine/core/random.h"
#include "support/test.h"

enum { WIDTH = 7, HEIGHT = 7, AREA = WIDTH * HEIGHT, PLAYER_SHIFT = 56, TABLE_SIZE = 1 << 20 };
static const int STEPS[] = {-1, -WIDTH, 1, WIDTH};

static int random_cell(const gp_grid *level, gp_random *random, unsigned without)
{
    int cell = 0;
    while (level->cells[cell] & (GP_SOKOBAN_WALL | without)) {
        cell = gp_random_below(random, AREA);
    }
    return cell;
}

/* Wanders about, pulling whatever it can. */
static int scramble(gp_grid *level, gp_random *random, int player)
{
    for (int turn = 0; turn < 300; turn++) {
        const int step = STEPS[gp_random_below(random, 4)];
        if (!(level->cells[player + step] & (GP_SOKOBAN_WALL | GP_SOKOBAN_BOX))) {
            if (level->cells[player - step] & GP_SOKOBAN_BOX && gp_random_below(random, 4) > 0) {
                level->cells[player - step] ^= GP_SOKOBAN_BOX;
                level->cells[player] ^= GP_SOKOBAN_BOX;
            }
            player += step;
        }
    }
    return player;
}

static void furnish(gp_grid *level, gp_random *random)
{
    for (int cell = 0; cell < AREA; cell++) {
        const bool edge = cell % WIDTH % (WIDTH - 1) == 0 || cell / WIDTH % (HEIGHT - 1) == 0;
        level->cells[cell] = edge ? GP_SOKOBAN_WALL : 0;
    }
    for (int walls = 2 + gp_random_below(random, 5); walls > 0; walls--) {
        level->cells[random_cell(level, random, 0)] = GP_SOKOBAN_WALL;
    }
    for (int boxes = 1 + gp_random_below(random, 5); boxes > 0; boxes--) {
        level->cells[random_cell(level, random, GP_SOKOBAN_BOX)] = GP_SOKOBAN_BOX | GP_SOKOBAN_GOAL;
    }
    int player = scramble(level, random, random_cell(level, random, GP_SOKOBAN_BOX));
    if (gp_random_below(random, 3) > 0) { /* a near miss, more often than not */
        const int box = random_cell(level, random, 0);
        const int beside = box + STEPS[gp_random_below(random, 4)];
        if ((level->cells[box] ^ level->cells[beside]) & GP_SOKOBAN_BOX &&
            level->cells[beside] != GP_SOKOBAN_WALL) {
            level->cells[box] ^= GP_SOKOBAN_BOX;
            level->cells[beside] ^= GP_SOKOBAN_BOX;
        }
        player = random_cell(level, random, GP_SOKOBAN_BOX);
    }
    level->cells[player] |= GP_SOKOBAN_PLAYER;
}

gp_grid *random_level(uint64_t seed)
{
    gp_random random = {seed};
    unsigned char cells[AREA];
    gp_grid draft = {WIDTH, HEIGHT, cells};
    gp_grid *level = NULL;
    while (level == NULL) {
        furnish(&draft, &random);
        level = gp_level_interior(&draft, NULL);
    }
    return level;
}

static uint64_t cells_with(const gp_grid *level, unsigned content)
{
    uint64_t cells = 0;
    for (int cell = 0; cell < AREA; cell++) {
        cells |= (uint64_t)((level->cells[cell] & content) != 0) << cell;
    }
    return cells;
}

/* A state is a bit for each box, with the player's cell on top. */
typedef struct {
    uint64_t walls;
    uint64_t states[TABLE_SIZE]; /* in the order found */
    uint32_t slots[TABLE_SIZE];  /* where each of those is in `table` */
    uint64_t table[TABLE_SIZE];
    int count;
} search;

static void add(search *seen, uint64_t state)
{
    uint32_t slot = (uint32_t)(gp_mix(state) % TABLE_SIZE);
    while (seen->table[slot] != 0 && seen->table[slot] != state) {
        slot = (slot + 1) % TABLE_SIZE;
    }
    if (seen->table[slot] == 0) {
        REQUIRE(seen->count < TABLE_SIZE - 1, "too many states");
        seen->table[slot] = seen->states[seen->count] = state;
        seen->slots[seen->count++] = slot;
    }
}

static void add_moves(search *seen, uint64_t state, bool walks, bool pushes)
{
    const uint64_t boxes = state & (((uint64_t)1 << PLAYER_SHIFT) - 1);
    for (int side = 0; side < 4; side++) {
        const int cell = (int)(state >> PLAYER_SHIFT) + STEPS[side];
        const uint64_t player = (uint64_t)cell << PLAYER_SHIFT;
        if (boxes >> cell & 1) {
            const uint64_t beyond = (uint64_t)1 << (cell + STEPS[side]);
            if (pushes && !((boxes | seen->walls) & beyond)) {
                add(seen, player | (boxes ^ (uint64_t)1 << cell ^ beyond));
            }
        } else if (walks && !(seen->walls >> cell & 1)) {
            add(seen, player | boxes);
        }
    }
}

int exhaustive_optimum(const gp_grid *level, bool free_walks)
{
    static search seen;
    while (seen.count > 0) {
        seen.table[seen.slots[--seen.count]] = 0;
    }
    seen.walls = cells_with(level, GP_SOKOBAN_WALL);
    const uint64_t goals = cells_with(level, GP_SOKOBAN_GOAL);
    const uint64_t player = (uint64_t)__builtin_ctzll(cells_with(level, GP_SOKOBAN_PLAYER));
    add(&seen, player << PLAYER_SHIFT | cells_with(level, GP_SOKOBAN_BOX));
    for (int cost = 0, first = 0; first < seen.count; cost++) {
        for (int index = first; free_walks && index < seen.count; index++) {
            add_moves(&seen, seen.states[index], true, false);
        }
        for (const int end = seen.count; first < end; first++) {
            if ((seen.states[first] & goals) == goals) {
                return cost;
            }
            add_moves(&seen, seen.states[first], !free_walks, true);
        }
    }
    return -1;
}
