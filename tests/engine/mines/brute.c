#include "brute.h"

#include "support/test.h"

cell_set brute_around(const gp_mines_view *view, int cell)
{
    cell_set around = 0;
    for (int i = 0; i < 9; i++) {
        const int x = cell % view->width + i % 3 - 1;
        const int y = cell / view->width + i / 3 - 1;
        if (i != 4 && x >= 0 && y >= 0 && x < view->width && y < view->height) {
            around |= (cell_set)1 << (y * view->width + x);
        }
    }
    return around;
}

typedef struct {
    const gp_mines_view *view;
    cell_set around[BRUTE_CELLS];
    cell_set numbers;
    bool with_total;
    brute_count count;
} trial;

static bool may_fit(const trial *test, cell_set numbers, cell_set mines, cell_set undecided)
{
    for (; numbers != 0; numbers &= numbers - 1) {
        const int cell = __builtin_ctzll(numbers);
        const int need = test->view->seen[cell] - __builtin_popcountll(test->around[cell] & mines);
        if (need < 0 || need > __builtin_popcountll(test->around[cell] & undecided)) {
            return false;
        }
    }
    const int left = test->view->mines - __builtin_popcountll(mines);
    return !test->with_total || (left >= 0 && left <= __builtin_popcountll(undecided));
}

static void try_all(trial *test, cell_set to_check, cell_set mines, cell_set undecided)
{
    if (!may_fit(test, to_check & test->numbers, mines, undecided)) {
        return;
    }
    if (undecided == 0) {
        test->count.layouts++;
        for (; mines != 0; mines &= mines - 1) {
            test->count.mined[__builtin_ctzll(mines)]++;
        }
        return;
    }
    const int cell = __builtin_ctzll(undecided);
    try_all(test, test->around[cell], mines, undecided & (undecided - 1));
    try_all(test, test->around[cell], mines | (cell_set)1 << cell, undecided & (undecided - 1));
}

static brute_count run(const gp_mines_view *view, cell_set numbers, cell_set known, bool with_total)
{
    trial test = {.view = view, .with_total = with_total};
    cell_set hidden = 0;
    cell_set touched = 0;
    for (int cell = 0; cell < view->width * view->height; cell++) {
        test.around[cell] = brute_around(view, cell);
        if (view->seen[cell] > 8) {
            hidden |= (cell_set)1 << cell;
        } else if (numbers >> cell & 1) {
            test.numbers |= (cell_set)1 << cell;
            touched |= test.around[cell];
        }
    }
    try_all(&test, test.numbers, known, (with_total ? hidden : hidden & touched) & ~known);
    return test.count;
}

brute_count brute_force(const gp_mines_view *view, cell_set known)
{
    return run(view, ~(cell_set)0, known, true);
}

bool brute_forces(const gp_mines_view *view, cell_set numbers, cell_set known, int cell, bool mine)
{
    const brute_count count = run(view, numbers, known, false);
    return (brute_around(view, cell) & numbers) != 0 &&
           count.mined[cell] == (mine ? count.layouts : 0);
}

gp_mines_view view_hidden(int width, int height, int mines)
{
    const size_t area = (size_t)width * (size_t)height;
    return (gp_mines_view){width, height, mines,
                           memset(test_keep(malloc(area)), GP_SEEN_HIDDEN, area)};
}

gp_mines_view view_of(const char *rows, int mines)
{
    const int width = (int)strcspn(rows, "/");
    const gp_mines_view view = view_hidden(width, (int)(strlen(rows) + 1) / (width + 1), mines);
    for (int i = 0; rows[i] != '\0'; i++) {
        if (rows[i] != '/' && rows[i] != 'H') {
            view_set(&view, (gp_point){i % (width + 1), i / (width + 1)},
                     rows[i] == 'F' ? GP_SEEN_FLAG : rows[i] - '0');
        }
    }
    return view;
}

gp_grid *field_dealt(gp_deal deal)
{
    gp_error error = {0};
    gp_dealer *dealer = gp_dealer_new(&deal, &error);
    REQUIRE(dealer != NULL && gp_dealer_step(dealer, 2000000, &error) == GP_DEALER_DONE,
            "%dx%d/%d is not dealt: %s", deal.width, deal.height, deal.mines, error.message);
    gp_grid *field = gp_grid_copy(gp_dealer_field(dealer), NULL);
    gp_dealer_free(dealer);
    return test_keep(field);
}

void view_set(const gp_mines_view *view, gp_point cell, int seen)
{
    ((unsigned char *)view->seen)[cell.y * view->width + cell.x] = (unsigned char)seen;
}

int view_get(const gp_mines_view *view, gp_point cell)
{
    return view->seen[cell.y * view->width + cell.x];
}

void view_open(const gp_mines_view *view, const gp_grid *field, gp_point cell)
{
    REQUIRE(gp_grid_get(field, cell) != GP_MINES_MINE, "%d,%d is a mine in\n%s", cell.x, cell.y,
            view_text(view));
    view_set(view, cell, gp_mines_around(field, cell));
}

int view_safe_left(const gp_mines_view *view)
{
    int hidden = 0;
    for (int cell = 0; cell < view->width * view->height; cell++) {
        hidden += view->seen[cell] > 8;
    }
    return hidden - view->mines;
}

const char *view_text(const gp_mines_view *view)
{
    return test_keep(gp_mines_view_write(view, NULL, NULL));
}
