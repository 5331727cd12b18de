#include <gridplay/sokoban_game.h>

#include "engine/core/random.h"
#include "support/allocator.h"
#include "support/test.h"

enum { SIDE = 8, AREA = SIDE * SIDE, PUSH = 1000, FAR = 1 << 30 };

static const int OFFSETS[] = {-1, -SIDE, 1, SIDE};

static gp_point point_of(int square)
{
    return (gp_point){square % SIDE, square / SIDE};
}

static int random_floor(gp_random *random, const unsigned char *cells)
{
    for (;;) {
        const int square = gp_random_below(random, AREA);
        if (cells[square] == 0) {
            return square;
        }
    }
}

/* Boxes start on their goals, so that any part of the board that is walled off is still fair. */
static gp_sokoban *random_game(gp_random *random, int *player, int *box)
{
    unsigned char cells[AREA];
    const gp_grid level = {SIDE, SIDE, cells};
    for (;;) {
        for (int square = 0; square < AREA; square++) {
            const gp_point cell = point_of(square);
            const bool edge = cell.x % (SIDE - 1) == 0 || cell.y % (SIDE - 1) == 0;
            cells[square] = edge || gp_random_below(random, 6) == 0 ? GP_SOKOBAN_WALL : 0;
        }
        for (int boxes = 0; boxes < 3; boxes++) {
            *box = random_floor(random, cells);
            cells[*box] = GP_SOKOBAN_BOX | GP_SOKOBAN_GOAL;
        }
        *player = random_floor(random, cells);
        cells[*player] = GP_SOKOBAN_PLAYER;
        gp_sokoban *game = gp_sokoban_new(&level, NULL);
        if (game != NULL && (gp_sokoban_position(game)->cells[*box] & GP_SOKOBAN_BOX) != 0) {
            return game;
        }
        gp_sokoban_free(game);
    }
}

/* The plain reference: relaxes every pair of box and player until nothing changes. A push costs
 * PUSH and a move 1, so pushes come first. */
static void relax_all(const unsigned char *cells, int player, int start, int cost[AREA][AREA])
{
    bool is_free[AREA];
    for (int i = 0; i < AREA * AREA; i++) {
        cost[i / AREA][i % AREA] = FAR;
        is_free[i % AREA] =
            i % AREA == start || !(cells[i % AREA] & (GP_SOKOBAN_WALL | GP_SOKOBAN_BOX));
    }
    cost[start][player] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < AREA * AREA; i++) {
            const int box = i / AREA;
            const int so_far = cost[box][i % AREA];
            for (int direction = 0; direction < 4 && so_far < FAR; direction++) {
                const int next = i % AREA + OFFSETS[direction];
                const int next_box = next == box ? box + OFFSETS[direction] : box;
                const int total = so_far + 1 + (next == box ? PUSH : 0);
                if (is_free[next] && is_free[next_box] && total < cost[next_box][next]) {
                    cost[next_box][next] = total;
                    changed = true;
                }
            }
        }
    }
}

/* The cost of the route as played, or FAR if there is none. */
static int play_route(gp_sokoban *game, int from, int to)
{
    const int piece = gp_sokoban_position(game)->cells[from] & ~GP_SOKOBAN_GOAL;
    char *moves = gp_sokoban_route(game, point_of(from), point_of(to), NULL);
    if (moves == NULL) {
        return FAR;
    }
    REQUIRE(gp_sokoban_plan(game, moves, (gp_plan_options){.one_step = true}, NULL), "%s", moves);
    if (moves[0] != '\0') {
        gp_sokoban_redo(game, GP_BY_STEP);
    }
    REQUIRE(gp_sokoban_position(game)->cells[to] & piece, "%s does not get there", moves);
    const gp_sokoban_state state = gp_sokoban_look(game);
    gp_sokoban_undo(game, GP_BY_STEP);
    free(moves);
    return state.pushes * PUSH + state.moves;
}

TEST(routes_and_reach_agree_with_exhaustive_search)
{
    static int cost[AREA][AREA];
    gp_random random = {1};
    int long_routes = 0;
    for (int round = 0; round < 150; round++) {
        int player = 0;
        int box = 0;
        gp_sokoban *game = random_game(&random, &player, &box);
        relax_all(gp_sokoban_position(game)->cells, player, box, cost);
        gp_grid *pushed = gp_sokoban_reach(game, point_of(box), NULL);
        gp_grid *walked = gp_sokoban_reach(game, point_of(player), NULL);
        for (int to = 0; to < AREA; to++) {
            int least = FAR;
            for (int stand = 0; stand < AREA; stand++) {
                least = cost[to][stand] < least ? cost[to][stand] : least;
            }
            const int walk = cost[box][to] < PUSH ? cost[box][to] : FAR;
            REQUIRE(play_route(game, box, to) == least, "round %d, push to %d", round, to);
            REQUIRE(play_route(game, player, to) == walk, "round %d, walk to %d", round, to);
            REQUIRE(pushed->cells[to] == (least < FAR) && walked->cells[to] == (walk < FAR),
                    "round %d, reach of %d", round, to);
            long_routes += least < FAR && least > 5 * PUSH;
        }
        gp_grid_free(pushed);
        gp_grid_free(walked);
        gp_sokoban_free(game);
    }
    ck_assert_int_gt(long_routes, 50);
}

TEST(a_route_needs_something_to_move_and_somewhere_to_go)
{
    gp_random random = {2};
    int player = 0;
    int box = 0;
    gp_sokoban *game = random_game(&random, &player, &box);
    gp_error error;
    ck_assert_ptr_null(gp_sokoban_route(game, GP_NOWHERE, point_of(player), &error));
    ASSERT_HAS(error.message, "nothing to move");
    ck_assert_ptr_null(gp_sokoban_route(game, point_of(box), (gp_point){99, 99}, &error));
    ck_assert_ptr_null(gp_sokoban_route(game, point_of(player), GP_NOWHERE, &error));
    ck_assert_int_eq(error.code, GP_ERROR_REQUEST);
    gp_sokoban_free(game);
}

static bool route_a_box(gp_error *error)
{
    unsigned char cells[] = {1, 1, 1, 1, 1, 1, 8, 4, 2, 1, 1, 1, 1, 1, 1};
    gp_sokoban *game = gp_sokoban_new(&(gp_grid){5, 3, cells}, error);
    gp_grid *reach = game != NULL ? gp_sokoban_reach(game, (gp_point){2, 1}, error) : NULL;
    char *moves =
        reach != NULL ? gp_sokoban_route(game, (gp_point){2, 1}, (gp_point){3, 1}, error) : NULL;
    const bool routed = moves != NULL;
    REQUIRE(!routed || strcmp(moves, "R") == 0, "%s", moves);
    free(moves);
    gp_grid_free(reach);
    gp_sokoban_free(game);
    return routed;
}

TEST(routes_survive_running_out_of_memory)
{
    fail_each_allocation(route_a_box);
}
