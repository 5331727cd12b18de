/* Path maps: walls, weights, the two ends, the live path and the generators. */
#include "screens/cells.h"
#include "screens/editor/state.h"
#include "screens/path/path_screen.h"
#include "screens/path/tiles.h"
#include "store/maps.h"
#include "ui/clock.h"
#include "ui/dialog.h"
#include "ui/memory.h"

#include <gridplay/maze.h>

#include <inttypes.h>
#include <stdlib.h>

/* A slice of search is short enough for a stroke to be redrawn at once. */
enum { SEARCH_SLICE = 100000, BUILD_FRAMES = 80, FRAME_DELAY = 30, SEEDS = 100000 };

typedef enum { ROUTE_UNASKED, ROUTE_SEARCHING, ROUTE_FOUND, ROUTE_NONE } route_state;

typedef struct {
    editor base;
    bool live;
    bool diagonal_chosen;
    gp_diagonal diagonal;

    gp_grid *costs; /* the sheet without its markers */
    gp_point start;
    gp_point goal;
    gp_search *search;
    route_state state;
    gp_point *route;
    size_t route_length;
    gp_grid *on_route;

    gp_maze *maze; /* while one is being built */
    gp_maze_style style;
    uint64_t seed;
} path_editor;

static const brush BRUSHES[] = {
    {"w #", "wall", GP_MAP_WALL, 0},
    {"e . 1", "floor", GP_MAP_FLOOR, 0},
    {"2", NULL, 2, 0},
    {"3", NULL, 3, 0},
    {"4", NULL, 4, 0},
    {"5", NULL, 5, 0},
    {"6", NULL, 6, 0},
    {"7", NULL, 7, 0},
    {"8", NULL, 8, 0},
    {"9", NULL, 9, 0},
    {"s", "start", GP_MAP_FLOOR | END_START, 0},
    {"g", "goal", GP_MAP_FLOOR | END_GOAL, 0},
    {0},
};
enum { START_BRUSH = 10, GOAL_BRUSH };

static gp_diagonal diagonal_of(const path_editor *self)
{
    const gp_diagonal usual =
        self->base.file.moving_ai ? GP_DIAGONAL_NO_CORNERS : GP_DIAGONAL_NEVER;
    return self->diagonal_chosen ? self->diagonal : usual;
}

static void clear_route(path_editor *self)
{
    for (size_t i = 0; i < self->route_length; i++) {
        gp_grid_set(self->on_route, self->route[i], false);
    }
    self->route_length = 0;
    self->state = ROUTE_UNASKED;
}

static void drop_search(path_editor *self)
{
    clear_route(self);
    gp_search_free(self->search);
    gp_grid_free(self->costs);
    gp_grid_free(self->on_route);
    self->search = NULL;
    self->costs = self->on_route = NULL;
}

/* Brings `costs` and the ends up to date with the sheet. */
static bool read_sheet(path_editor *self, gp_error *error)
{
    const gp_grid *grid = self->base.sheet.grid;
    if (self->costs == NULL || self->on_route == NULL || self->costs->width != grid->width ||
        self->costs->height != grid->height) {
        drop_search(self);
        self->costs = gp_grid_new(grid->width, grid->height, 0, error);
        self->on_route = gp_grid_new(grid->width, grid->height, 0, error);
    }
    if (self->costs == NULL || self->on_route == NULL) {
        return false;
    }
    path_grid_split(grid, self->costs, &self->start, &self->goal);
    return true;
}

static void say_error(path_editor *self, const gp_error *error)
{
    screen_say(&self->base.base, TONE_BAD, "Cannot do that: %s.", error->message);
}

static void keep_route(path_editor *self)
{
    const size_t length = gp_search_route(self->search, NULL, 0);
    self->route = must(realloc(self->route, length * sizeof *self->route));
    self->route_length = gp_search_route(self->search, self->route, length);
    for (size_t i = 0; i < self->route_length; i++) {
        gp_grid_set(self->on_route, self->route[i], true);
    }
    self->state = ROUTE_FOUND;
}

static void search_on(path_editor *self)
{
    gp_error error;
    const gp_search_status status = gp_search_step(self->search, SEARCH_SLICE, &error);
    if (status == GP_SEARCH_RUNNING) {
        screen_wake(&self->base.base, 0);
    } else if (status == GP_SEARCH_FOUND) {
        keep_route(self);
    } else if (status == GP_SEARCH_FAILED) {
        self->state = ROUTE_UNASKED;
        say_error(self, &error);
    } else {
        self->state = ROUTE_NONE;
    }
}

/* Jump point search is the quicker, so A* is kept for the maps and rules that it refuses. */
static bool update_search(path_editor *self, gp_error *error)
{
    if (self->search != NULL && gp_search_update(self->search, self->costs, NULL)) {
        return true;
    }
    gp_search_free(self->search);
    gp_search_options options = {.algorithm = GP_JPS, .diagonal = diagonal_of(self)};
    self->search = gp_search_new(self->costs, &options, NULL);
    if (self->search == NULL) {
        options.algorithm = GP_ASTAR;
        self->search = gp_search_new(self->costs, &options, error);
    }
    return self->search != NULL;
}

static void begin_search(path_editor *self)
{
    gp_error error;
    clear_route(self);
    if (!read_sheet(self, &error) || !update_search(self, &error)) {
        say_error(self, &error);
    } else if (!maps_default_ends(self->costs, &self->start, &self->goal, &error) ||
               !gp_search_connects(self->search, self->start, self->goal)) {
        self->state = ROUTE_NONE;
    } else if (gp_search_start(self->search, self->start, self->goal, &error)) {
        self->state = ROUTE_SEARCHING;
        search_on(self);
    }
}

static void refresh(void *self)
{
    path_editor *edit = self;
    clear_route(edit);
    if (edit->live && edit->maze == NULL) {
        begin_search(edit);
    }
}

static void find_path(void *self)
{
    editor_settle(self);
    begin_search(self);
}

static void toggle_live(void *self)
{
    path_editor *edit = self;
    edit->live = !edit->live;
    refresh(self);
}

static void next_diagonal(void *self)
{
    path_editor *edit = self;
    const int next = (int)diagonal_of(edit) + 1;
    edit->diagonal = gp_diagonal_name(next) != NULL ? (gp_diagonal)next : GP_DIAGONAL_NEVER;
    edit->diagonal_chosen = true;
    drop_search(edit);
    find_path(self);
}

static void watch(void *self)
{
    path_editor *edit = self;
    gp_error error;
    screen *next = NULL;
    editor_settle(self);
    if (read_sheet(edit, &error)) {
        const path_setup setup = {saving_name(self), .grid = edit->costs, .from = edit->start,
                                  .to = edit->goal, .options = {.diagonal = diagonal_of(edit)}};
        next = path_screen_new(&setup, &error);
    }
    if (next != NULL) {
        screen_open(self, next);
    } else {
        say_error(edit, &error);
    }
}

static void stop_building(path_editor *self)
{
    gp_maze_free(self->maze);
    self->maze = NULL;
}

/* The sheet is not touched until the end, so the whole maze is one step to undo. */
static void finish_building(path_editor *self)
{
    editor *edit = &self->base;
    gp_maze_step(self->maze, SIZE_MAX);
    sheet_replace(&edit->sheet, gp_maze_grid(self->maze));
    editor_place(edit, &BRUSHES[GOAL_BRUSH], spot_of(gp_maze_goal(self->maze)));
    editor_place(edit, &BRUSHES[START_BRUSH], spot_of(gp_maze_start(self->maze)));
    stop_building(self);
    editor_commit(edit);
    screen_say(&edit->base, TONE_PLAIN,
               "Made by %s from seed %" PRIu64 ". Press u to take it back.",
               gp_maze_style_name((int)self->style), self->seed);
}

static void begin_building(void *self, int choice)
{
    path_editor *edit = self;
    const gp_grid *grid = edit->base.sheet.grid;
    gp_error error;
    clear_route(edit);
    edit->style = (gp_maze_style)choice;
    edit->seed = clock_fresh_seed() % SEEDS;
    edit->maze = gp_maze_new(edit->style, grid->width, grid->height, edit->seed, &error);
    if (edit->maze == NULL) {
        say_error(edit, &error);
    }
    screen_wake(self, 0);
}

static void choose_generator(void *self)
{
    editor_settle(self);
    dialog_choose(self, "Generate",
                  "backtracker\tlong winding passages\n"
                  "prim\tshort branches, grown from one cell\n"
                  "kruskal\tscattered pieces that join up\n"
                  "wilson\trandom walks; every maze is as likely\n"
                  "division\twalls that split the room again and again\n"
                  "caves\tnoise, smoothed into caverns\n"
                  "rooms\trooms joined by corridors\n"
                  "terrain\thills that cost more to cross\n",
                  (int)((path_editor *)self)->style, begin_building);
}

static void tick(void *self)
{
    path_editor *edit = self;
    if (edit->maze != NULL) {
        if (gp_maze_step(edit->maze, gp_maze_effort(edit->maze) / BUILD_FRAMES + 1)) {
            finish_building(edit);
        } else {
            screen_wake(self, FRAME_DELAY);
        }
    } else if (edit->state == ROUTE_SEARCHING) {
        search_on(edit);
    }
}

static bool interrupt(void *self, int key)
{
    path_editor *edit = self;
    if (edit->maze == NULL || keys_match("+ - = 0", key)) {
        return false;
    }
    if (key == KEYCODE_ESCAPE || key == 'q') {
        stop_building(edit);
        refresh(self);
    } else {
        finish_building(edit);
    }
    return true;
}

static tile cell_tile(unsigned char cell)
{
    if (cell & (END_START | END_GOAL)) {
        return path_tile(GP_MAP_FLOOR, cell & END_START ? PATH_START : PATH_GOAL);
    }
    return path_tile(cell, PATH_BARE);
}

static tile tile_of(theme terminal, unsigned char cell)
{
    (void)terminal;
    return cell_tile(cell);
}

static tile tile_at(const void *self, spot at)
{
    const path_editor *edit = self;
    const gp_point cell = point_of(at);
    if (edit->maze != NULL) {
        const bool is_working = gp_point_equal(cell, gp_maze_cursor(edit->maze));
        return is_working ? path_tile(GP_MAP_FLOOR, PATH_NEXT)
                          : cell_tile(gp_grid_get(gp_maze_grid(edit->maze), cell));
    }
    const unsigned char value = gp_grid_get(edit->base.sheet.grid, cell);
    const bool on_route = edit->route_length > 0 && gp_grid_get(edit->on_route, cell);
    return on_route && value <= GP_MAP_HEAVIEST ? path_tile(value, PATH_ROUTE) : cell_tile(value);
}

static bool landmark(const void *self, size_t index, spot *cell)
{
    const path_editor *edit = self;
    if (index < 2) {
        *cell = spot_of(path_grid_end(edit->base.sheet.grid, index == 0 ? END_START : END_GOAL));
    } else if (index - 2 < edit->route_length) {
        *cell = spot_of(edit->route[index - 2]);
    }
    return index < 2 + edit->route_length;
}

static void describe(const void *self, frame *out)
{
    const path_editor *edit = self;
    const gp_grid *grid = edit->base.sheet.grid;
    frame_figures(out, "%s%dx%d  diagonals %s", edit->live ? "live path  " : "", grid->width,
                  grid->height, gp_diagonal_name((int)diagonal_of(edit)));
    if (edit->maze != NULL) {
        frame_status(out, TONE_PLAIN, "Building. Any key finishes it, and Esc cancels.");
    } else if (edit->state == ROUTE_SEARCHING) {
        frame_status(out, TONE_PLAIN, "Searching…");
    } else if (edit->state == ROUTE_NONE) {
        frame_status(out, TONE_WARNING, "There is no path from the start to the goal.");
    } else if (edit->state == ROUTE_FOUND) {
        frame_status(out, TONE_GOOD, "The best path has cost %.4f and takes %zu step%s.",
                     gp_search_cost(edit->search), edit->route_length - 1,
                     edit->route_length == 2 ? "" : "s");
    } else if (edit->base.sheet.done.count == 0) {
        frame_status(out, TONE_PLAIN,
                     "Drag to paint, right-drag to erase; s and g place the ends.");
    }
}

static void free_state(void *self)
{
    path_editor *edit = self;
    drop_search(edit);
    stop_building(edit);
    free(edit->route);
}

static const action ACTIONS[] = {
    {"w e 2-9", NULL, "Paint wall, floor, or floor that costs 2 to 9", NULL, NULL},
    {"s/g", NULL, "Put the start or the goal at the cursor", NULL, NULL},
    {"t", "path", "Find the best path", find_path, NULL},
    {"a", "live", "Keep the path up to date as you paint", toggle_live, NULL},
    {"Enter", "watch", "Watch the search at work", watch, NULL},
    {"n", "maze", "Generate a maze, caves, rooms or terrain", choose_generator, NULL},
    {"D", "diagonals", "Change the rule for diagonal moves", next_diagonal, NULL},
    {0},
};

const palette PATH_PALETTE = {
    .noun = "map",
    .size = sizeof(path_editor),
    .brushes = BRUSHES,
    .blank = GP_MAP_FLOOR,
    .markers = END_START | END_GOAL,
    .largest_new = {GP_MAP_MAX_SIDE, GP_MAP_MAX_SIDE},
    .actions = ACTIONS,
    .tile_of = tile_of,
    .refresh = refresh,
    .describe = describe,
    .tile_at = tile_at,
    .landmark = landmark,
    .tick = tick,
    .interrupt = interrupt,
    .free = free_state,
};
