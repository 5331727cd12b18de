/* The nodes that a search has reached but not yet expanded. The order in which they come out is
 * what tells one algorithm from another. A node may be in here more than once. */
#ifndef ENGINE_PATH_SEARCH_FRONTIER_H
#define ENGINE_PATH_SEARCH_FRONTIER_H

#include "engine/path/search/cost.h"

typedef enum {
    ORDER_OLDEST,  /* a queue */
    ORDER_NEWEST,  /* a stack */
    ORDER_PRIORITY /* the lowest key, and of those the newest */
} frontier_order;

/* No node has this number. */
enum { NO_NODE = 0 };

typedef struct {
    path_cost key;
    uint32_t node;
} frontier_entry;

/* On a grid, thousands of nodes share a few keys. So the heap holds only the first node to come
 * with each key; the others wait on a pile, found by hashing the key, and cost no sifting. */
enum { PILE_BITS = 10 };

typedef struct {
    path_cost key;
    uint32_t top; /* a link, or 0 */
    bool taken;
} frontier_pile;

typedef struct {
    uint32_t node;
    uint32_t below;
} frontier_link;

/* Start from all zeros but the order. */
typedef struct {
    frontier_order order;
    bool out_of_memory; /* a push was lost */

    uint32_t *line; /* for a queue or a stack */
    size_t line_first, line_end, line_capacity;

    frontier_entry *heap;
    size_t heap_count, heap_capacity;
    frontier_link *links;
    size_t link_count, link_capacity;
    uint32_t spare_link;
    frontier_pile piles[1 << PILE_BITS];
} search_frontier;

void gp_frontier_release(search_frontier *frontier);

/* Keeps its memory for the next query. */
void gp_frontier_clear(search_frontier *frontier);

void gp_frontier_push(search_frontier *frontier, path_cost key, uint32_t node);

/* NO_NODE once it is empty. */
frontier_entry gp_frontier_pop(search_frontier *frontier);

#endif
