#include "support/test.h"

static const struct {
    const char *words;
    const char *offered;
    bool files_too;
} CASES[] = {
    {"m", "mines\nmaze\nmenu\n", false},
    {"path --diag", "--diagonal\n", false},
    {"path --diagonal n", "never\nno-corners\n", false},
    {"path --scen ''", "", true},
    {"mines --classic ex", "expert\n", true},
    {"sokoban level10", "level10\n", true},
    {"nothing ''", "", false},
};

TEST_EACH(the_last_word_is_completed, CASES)
{
    const outcome result = test_shell("gridplay --complete %s", CASES[row].words);
    ck_assert_str_eq(result.out, CASES[row].offered);
    ck_assert_int_eq(result.status, !CASES[row].files_too);
}
