#include "engine/path/search/frontier.h"

#include "engine/core/memory.h"

#include <string.h>

void gp_frontier_reset(search_frontier *frontier, frontier_order order)
{
    for (size_t i = 0; i < frontier->heap_count; i++) {
        *frontier_pile_for(frontier, frontier->heap[i].key) = (frontier_pile){0};
    }
    frontier->order = order;
    frontier->out_of_memory = false;
    frontier->line_first = frontier->line_end = 0;
    frontier->heap_count = frontier->link_count = frontier->spare_link = 0;
}

void gp_frontier_release(search_frontier *frontier)
{
    free(frontier->line);
    free(frontier->heap);
    free(frontier->links);
}

void gp_frontier_line_push(search_frontier *frontier, uint32_t node)
{
    if (frontier->line_first > frontier->line_end / 2) {
        frontier->line_end -= frontier->line_first;
        memmove(frontier->line, frontier->line + frontier->line_first,
                frontier->line_end * sizeof *frontier->line);
        frontier->line_first = 0;
    }
    uint32_t *line = gp_reserve(frontier->line, &frontier->line_capacity, frontier->line_end + 1,
                                sizeof *line, NULL);
    if (line == NULL) {
        frontier->out_of_memory = true;
        return;
    }
    frontier->line = line;
    line[frontier->line_end++] = node;
}

uint32_t gp_frontier_line_pop(search_frontier *frontier)
{
    if (frontier->line_first == frontier->line_end) {
        return NO_NODE;
    }
    return frontier->order == ORDER_OLDEST ? frontier->line[frontier->line_first++]
                                           : frontier->line[--frontier->line_end];
}

static void sift_up(frontier_entry *heap, size_t hole, frontier_entry entry)
{
    while (hole > 0 && entry.key <= heap[(hole - 1) / 2].key) {
        heap[hole] = heap[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    heap[hole] = entry;
}

void gp_frontier_heap_push(search_frontier *frontier, frontier_entry entry)
{
    frontier_entry *heap = gp_reserve(frontier->heap, &frontier->heap_capacity,
                                      frontier->heap_count + 1, sizeof *heap, NULL);
    if (heap == NULL) {
        frontier->out_of_memory = true;
        return;
    }
    frontier->heap = heap;
    frontier_pile *pile = frontier_pile_for(frontier, entry.key);
    pile->owner = pile->owner != 0 ? pile->owner : entry.key + 1;
    sift_up(heap, frontier->heap_count++, entry);
}

/* The last entry has to fill the hole, and nearly always belongs near the bottom. So the hole
 * sinks all the way with no comparison to it, and the entry then rises from there. */
void gp_frontier_heap_drop(search_frontier *frontier)
{
    frontier_entry *heap = frontier->heap;
    frontier_pile *pile = frontier_pile_for(frontier, heap[0].key);
    pile->owner = pile->owner == heap[0].key + 1 ? 0 : pile->owner;
    const size_t count = --frontier->heap_count;
    size_t hole = 0;
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += heap[child + 1].key < heap[child].key;
        heap[hole] = heap[child];
        hole = child;
    }
    sift_up(heap, hole, heap[count]);
}

bool gp_frontier_add_link(search_frontier *frontier)
{
    frontier_link *links = gp_reserve(frontier->links, &frontier->link_capacity,
                                      frontier->link_count + 2, sizeof *links, NULL);
    if (links == NULL) {
        frontier->out_of_memory = true;
        return false;
    }
    frontier->links = links;
    frontier->spare_link = (uint32_t)++frontier->link_count;
    links[frontier->spare_link].below = 0;
    return true;
}
