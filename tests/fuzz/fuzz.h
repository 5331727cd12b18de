/* Each .c file here is a libFuzzer target. Beyond not crashing, it holds what it reads to CHECK. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <gridplay/core.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define CHECK(condition)                                                                           \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: not so: %s\n", __FILE__, __LINE__, #condition);                \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

static inline bool same_grid(const gp_grid *a, const gp_grid *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a->cells, b->cells, gp_grid_area(a)) == 0;
}

/* Every refusal gives a reason. */
static inline bool accepted(bool succeeded, const gp_error *error)
{
    CHECK(succeeded || (error->code != GP_OK && error->message[0] != '\0'));
    return succeeded;
}

#endif
