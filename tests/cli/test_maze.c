#include "support/test.h"

TEST(the_first_line_is_the_command_that_makes_the_map_again)
{
    const outcome first = test_shell("gridplay maze --style caves --size 20x9");
    ck_assert_int_eq(first.status, 0);
    test_write("caves.txt", first.out);
    ck_assert_str_eq(test_shell("$(sed -n '1s/^; //p' caves.txt)").out, first.out);
    ck_assert_str_ne(test_shell("gridplay maze --style caves --size 20x9").out, first.out);
}

TEST(one_number_is_a_square)
{
    ASSERT_HAS(test_shell("gridplay maze --size 2 --seed 1").out, "--size 2x2 --seed 1\nS.\n.G\n");
}

static const char *const REFUSALS[][2] = {
    {"--style cave", "kruskal"},
    {"--size 4097", "4096"},
    {"--size 0x5", "--size"},
    {"--seed soon", "--seed"},
};

TEST_EACH(a_bad_option_gets_what_would_be_good, REFUSALS)
{
    const outcome result = test_shell("gridplay maze %s", REFUSALS[row][0]);
    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(result.out, "");
    ASSERT_HAS(result.err, REFUSALS[row][1]);
}
