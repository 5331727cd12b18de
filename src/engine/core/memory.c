#include "engine/core/memory.h"

#include "engine/core/error.h"

static void *checked(void *memory, gp_error *error)
{
    if (memory == NULL) {
        gp_fail(error, GP_ERROR_MEMORY, "out of memory");
    }
    return memory;
}

void *gp_allocate(size_t count, size_t item_size, gp_error *error)
{
    return checked(calloc(count > 0 ? count : 1, item_size), error);
}

void *gp_reallocate(void *items, size_t count, size_t item_size, gp_error *error)
{
    const bool overflows = count > SIZE_MAX / item_size;
    return checked(overflows ? NULL : realloc(items, count > 0 ? count * item_size : 1), error);
}
