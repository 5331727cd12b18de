/* Tests register themselves: each file under tests/ is a Check suite named after its path. Every
 * test runs in a process and an empty folder of its own, with GRIDPLAY_HOME inside that folder. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <check.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void test_register(const char *file, const TTest *test, int rounds);

/* Runs the body once for each `row` from 0 to rounds - 1. */
#define TEST_ROWS(name, rounds)                                                                    \
    static void name##_body(int row);                                                              \
    START_TEST(name)                                                                               \
    {                                                                                              \
        name##_body(_i);                                                                           \
    }                                                                                              \
    END_TEST                                                                                       \
    __attribute__((constructor)) static void name##_register(void)                                 \
    {                                                                                              \
        test_register(__FILE__, name, (int)(rounds));                                              \
    }                                                                                              \
    static void name##_body(int row __attribute__((unused)))

#define TEST(name) TEST_ROWS(name, 1)
#define TEST_EACH(name, cases) TEST_ROWS(name, sizeof(cases) / sizeof *(cases))

/* For inner loops: unlike ck_assert, it costs nothing while it holds. */
#define REQUIRE(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            ck_abort_msg(__VA_ARGS__);                                                             \
        }                                                                                          \
    } while (0)

#define ASSERT_HAS(text, part)                                                                     \
    ck_assert_msg(strstr(text, part) != NULL, "no \"%s\" in:\n%.3000s", part, text)
#define ASSERT_LACKS(text, part)                                                                   \
    ck_assert_msg(strstr(text, part) == NULL, "\"%s\" is in:\n%.3000s", part, text)

/* Frees `memory` when the test ends, and returns it. */
void *test_keep(void *memory);

/* Files in the test's folder. */
void test_write(const char *path, const char *text);
const char *test_read(const char *path);

/* The path of a file in the checkout, such as "tests/store/samples/scores.tsv". */
const char *test_source(const char *path);

typedef struct {
    int status;
    const char *out;
    const char *err;
} outcome;

/* Runs a shell line in which `gridplay` is the program just built, with no terminal. */
outcome test_shell(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
