/* All of the engine's memory comes from here and goes back through free(). The tests link a
 * memory.c of their own, which fails each allocation in turn. */
#ifndef ENGINE_CORE_MEMORY_H
#define ENGINE_CORE_MEMORY_H

#include <gridplay/core.h>

#include <stdlib.h>

/* Zeroed room for `count` items, or NULL with `error` filled. */
void *gp_allocate(size_t count, size_t item_size, gp_error *error);

/* Like realloc: after a failure `items` is still whole, and new room is not zeroed. */
void *gp_reallocate(void *items, size_t count, size_t item_size, gp_error *error);

/* Returns `items`, moved if need be so that `needed` (at least 1) of them fit. */
static inline void *gp_reserve(void *items, size_t *capacity, size_t needed, size_t item_size,
                               gp_error *error)
{
    if (needed <= *capacity) {
        return items;
    }
    const size_t roomy = needed + needed / 2 + 16;
    void *moved = gp_reallocate(items, roomy, item_size, error);
    if (moved != NULL) {
        *capacity = roomy;
    }
    return moved;
}

#endif
