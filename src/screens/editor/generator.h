/* A map being generated in plain view. The sheet is not touched until the end, so the whole map is
 * one step to undo. */
#ifndef SCREENS_EDITOR_GENERATOR_H
#define SCREENS_EDITOR_GENERATOR_H

#include "screens/editor/state.h"

#include <gridplay/maze.h>

/* Start from {0}. */
typedef struct {
    gp_maze *maze; /* NULL unless one is being built */
    int style;
    int seed;
} generator;

/* Asks for a style, which `chosen` is to pass on to generator_begin. */
void generator_ask(const generator *maker, editor *owner, void (*chosen)(void *self, int choice));
void generator_begin(generator *maker, editor *owner, int choice);

/* The rest are for while one is being built. */
void generator_tick(generator *maker, editor *owner);
void generator_finish(generator *maker, editor *owner);
void generator_stop(generator *maker);
tile generator_tile(const generator *maker, gp_point cell);

#endif
