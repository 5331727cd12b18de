#include "support/allocator.h"

#include "engine/core/error.h"
#include "engine/core/memory.h"
#include "support/test.h"

static _Thread_local long until_failure = -1;

static bool may_allocate(gp_error *error)
{
    return until_failure < 0 || until_failure-- > 0 ||
           gp_fail(error, GP_ERROR_MEMORY, "out of memory");
}

void *gp_allocate(size_t count, size_t item_size, gp_error *error)
{
    return may_allocate(error) ? calloc(count > 0 ? count : 1, item_size) : NULL;
}

void *gp_reallocate(void *items, size_t count, size_t item_size, gp_error *error)
{
    return may_allocate(error) ? realloc(items, count > 0 ? count * item_size : 1) : NULL;
}

void fail_each_allocation(bool (*attempt)(gp_error *error))
{
    for (long spared = 0;; spared++) {
        gp_error error = {0};
        until_failure = spared;
        const bool done = attempt(&error);
        const bool failed_one = until_failure < 0;
        until_failure = -1;
        if (!failed_one) {
            ck_assert_msg(done, "fails with all the memory it wants: %s", error.message);
            ck_assert_msg(spared > 0, "allocates nothing");
            return;
        }
        REQUIRE(done || error.code == GP_ERROR_MEMORY, "allocation %ld gave code %d: %s", spared,
                (int)error.code, error.message);
    }
}
