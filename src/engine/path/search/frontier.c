#include "engine/path/search/frontier.h"

#include "engine/core/memory.h"

#include <string.h>

static frontier_pile *pile_for(search_frontier *frontier, path_cost key)
{
    return &frontier->piles[(uint64_t)key * 0x9e3779b97f4a7c15U >> (64 - PILE_BITS)];
}

void gp_frontier_release(search_frontier *frontier)
{
    free(frontier->line);
    free(frontier->heap);
    free(frontier->links);
}

void gp_frontier_clear(search_frontier *frontier)
{
    for (size_t i = 0; i < frontier->heap_count; i++) {
        *pile_for(frontier, frontier->heap[i].key) = (frontier_pile){0};
    }
    frontier->line_first = frontier->line_end = 0;
    frontier->heap_count = frontier->link_count = frontier->spare_link = 0;
    frontier->out_of_memory = false;
}

static void line_push(search_frontier *frontier, uint32_t node)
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

static uint32_t line_pop(search_frontier *frontier)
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

static bool heap_push(search_frontier *frontier, frontier_entry entry)
{
    frontier_entry *heap = gp_reserve(frontier->heap, &frontier->heap_capacity,
                                      frontier->heap_count + 1, sizeof *heap, NULL);
    if (heap == NULL) {
        frontier->out_of_memory = true;
        return false;
    }
    frontier->heap = heap;
    sift_up(heap, frontier->heap_count++, entry);
    return true;
}

static void heap_drop_first(search_frontier *frontier)
{
    frontier_entry *heap = frontier->heap;
    const size_t count = --frontier->heap_count;
    size_t hole = 0;
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += heap[child + 1].key < heap[child].key;
        heap[hole] = heap[child];
        hole = child;
    }
    sift_up(heap, hole, heap[count]);
}

static void pile_push(search_frontier *frontier, frontier_pile *pile, uint32_t node)
{
    uint32_t link = frontier->spare_link;
    if (link != 0) {
        frontier->spare_link = frontier->links[link].below;
    } else {
        frontier_link *links = gp_reserve(frontier->links, &frontier->link_capacity,
                                          frontier->link_count + 2, sizeof *links, NULL);
        if (links == NULL) {
            frontier->out_of_memory = true;
            return;
        }
        frontier->links = links;
        link = (uint32_t)++frontier->link_count;
    }
    frontier->links[link] = (frontier_link){node, pile->top};
    pile->top = link;
}

static uint32_t pile_pop(search_frontier *frontier, frontier_pile *pile)
{
    frontier_link *link = &frontier->links[pile->top];
    const uint32_t freed = pile->top;
    pile->top = link->below;
    link->below = frontier->spare_link;
    frontier->spare_link = freed;
    return link->node;
}

void gp_frontier_push(search_frontier *frontier, path_cost key, uint32_t node)
{
    if (frontier->order != ORDER_PRIORITY) {
        line_push(frontier, node);
        return;
    }
    frontier_pile *pile = pile_for(frontier, key);
    if (pile->taken && pile->key == key) {
        pile_push(frontier, pile, node);
    } else if (heap_push(frontier, (frontier_entry){key, node}) && !pile->taken) {
        *pile = (frontier_pile){.key = key, .taken = true};
    }
}

frontier_entry gp_frontier_pop(search_frontier *frontier)
{
    if (frontier->order != ORDER_PRIORITY) {
        return (frontier_entry){0, line_pop(frontier)};
    }
    if (frontier->heap_count == 0) {
        return (frontier_entry){0, NO_NODE};
    }
    const frontier_entry first = frontier->heap[0];
    frontier_pile *pile = pile_for(frontier, first.key);
    if (pile->key == first.key) {
        if (pile->top != 0) {
            return (frontier_entry){first.key, pile_pop(frontier, pile)};
        }
        pile->taken = false;
    }
    heap_drop_first(frontier);
    return first;
}
