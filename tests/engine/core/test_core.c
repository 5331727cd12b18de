#include "engine/core/lines.h"
#include "engine/core/random.h"
#include "engine/core/text.h"
#include "support/allocator.h"
#include "support/test.h"

#include <limits.h>

static const char *const TWO_LINES[] = {"a\nbc\n", "a\r\nbc\r\n", "a\rbc", "\357\273\277a\nbc",
                                        "a\n\357\273\277bc"};

TEST_EACH(lines_read_alike_however_they_end, TWO_LINES)
{
    gp_lines lines = gp_lines_of(TWO_LINES[row], strlen(TWO_LINES[row]));
    gp_line line;
    ck_assert(gp_lines_next(&lines, &line) && line.length == 1 && line.text[0] == 'a');
    ck_assert(gp_lines_next(&lines, &line) && line.length == 2 && line.number == 2);
    ck_assert(!gp_lines_next(&lines, &line));
}

TEST(a_huge_number_does_not_wrap)
{
    gp_line line = {"WIDTH 99999999999999999999", 26, 1};
    int value = 0;
    ck_assert(gp_line_take(&line, "width") && gp_line_take_number(&line, &value));
    ck_assert_int_eq(value, INT_MAX);
}

TEST(the_generator_gives_the_published_sequence)
{
    gp_random random = {1234567};
    ck_assert_uint_eq(gp_random_next(&random), 6457827717110365317U);
    ck_assert_uint_eq(gp_random_next(&random), 3203168211198807973U);
}

static bool write_text_and_copy_a_grid(gp_error *error)
{
    gp_text text = {0};
    for (int i = 0; i < 100; i++) {
        gp_text_print(&text, "%02d", i);
    }
    char *bytes = gp_text_finish(&text, NULL, error);
    gp_grid *grid = bytes ? gp_grid_copy(&(gp_grid){20, 10, (unsigned char *)bytes}, error) : NULL;
    const bool done = grid != NULL && gp_grid_get(grid, (gp_point){19, 9}) == '9';
    gp_grid_free(grid);
    free(bytes);
    return done;
}

TEST(running_out_of_memory_is_an_error)
{
    fail_each_allocation(write_text_and_copy_a_grid);
}
