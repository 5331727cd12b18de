#include "support/allocator.h"
#include "support/test.h"

#include <gridplay/scenario.h>

static const gp_grid GRID = {8, 6, NULL};

static const char *const SAME[] = {
    "version 1\n0\ta.map\t8\t6\t1\t2\t7\t5\t7.25\n3\ta.map\t8\t6\t0\t0\t1\t1\t0\n",
    "version 1.0\r\n0 a.map 8 6 1 2 7 5 7.25\r\n\r\n3 a.map 8 6 0 0 1 1 0.00",
    "\357\273\277VERSION 1\r0\tC:\\My maps\\a, b.map\t8\t6\t1\t2\t7\t5\t7.250\t\r3 a 8 6 0 0 1 1 0",
    "My queries\n\nversion,1,,\n0,a.map,8,6,1,2,7,5,7.25\n,,,,\n# none\n3;a.map;8;6;0;0;1;1;0\n",
    "  0 a.map 8 6 1 2 7 5 7.25\n  3 a.map 8 6 0 0 1 1 0\n",
};

TEST_EACH(scenarios_read_alike_however_they_were_saved, SAME)
{
    size_t count = 0;
    gp_query *queries =
        test_keep(gp_scenario_parse(SAME[row], strlen(SAME[row]), &GRID, &count, NULL));
    ck_assert_uint_eq(count, 2);
    ck_assert(gp_point_equal(queries[0].from, (gp_point){1, 2}));
    ck_assert(gp_point_equal(queries[0].to, (gp_point){7, 5}));
    ck_assert_double_eq_tol(queries[0].expected, 7.25, 1e-12);
    ck_assert(queries[0].reachable && !queries[1].reachable);
}

static const struct {
    const char *text;
    int line;
    int column;
    const char *said;
} FAULTY[] = {
    {"", 0, 0, "no queries"},
    {"version 1\n", 0, 0, "no queries"},
    {"version 2\n0 a 8 6 1 2 7 5 7\n", 1, 9, "only version 1"},
    {"version 1\n0 a 8 6 1 2 7 5\n", 2, 1, "9 columns"},
    {"version 1\n\n0 a 8 6 1 -2 7 5 7\n", 3, 11, "start's y"},
    {"version 1\n0 a 8 6 1 2 7 5 7.2x\n", 2, 17, "length"},
    {"version 1\n0 a 8 6 1 2 8 5 7\n", 2, 13, "8,5 is off the map"},
    {"version 1\n0 a 8 6 1 99999999999 7 5 7\n", 2, 9, "off the map"},
    {"version 1\n0 a 512 512 1 2 7 5 7\n", 2, 5, "a map of 512 x 512, but the map is 8 x 6"},
    {"type octile\nheight 1\n", 1, 1, "9 columns"},
};

TEST_EACH(a_fault_is_named_and_placed, FAULTY)
{
    size_t count = 1;
    gp_error error;
    const char *text = FAULTY[row].text;
    ck_assert_ptr_null(gp_scenario_parse(text, strlen(text), &GRID, &count, &error));
    ASSERT_HAS(error.message, FAULTY[row].said);
    ck_assert_int_eq(error.line, FAULTY[row].line);
    ck_assert_int_eq(error.column, FAULTY[row].column);
    ck_assert_uint_eq(count, 0);
}

static bool read_many_queries(gp_error *error)
{
    static const char QUERY[] = "0 a 8 6 1 1 1 1 0\n";
    char text[50 * (sizeof QUERY - 1)];
    for (size_t i = 0; i < sizeof text; i++) {
        text[i] = QUERY[i % (sizeof QUERY - 1)];
    }
    size_t count = 0;
    gp_query *queries = gp_scenario_parse(text, sizeof text, &GRID, &count, error);
    const bool read = queries != NULL && count == 50 && queries[49].reachable;
    free(queries);
    return read;
}

TEST(running_out_of_memory_is_an_error)
{
    fail_each_allocation(read_many_queries);
}
