/* Keys and mouse reports from the terminal. */
#ifndef TERM_INPUT_H
#define TERM_INPUT_H

#include "term/decoder.h"

/* Start from {0}. */
typedef struct {
    decoder decoder;
    event ready[2];
    int ready_count;
} input;

/* Call once curses has started. */
void input_set_up(void);

/* The next event that has arrived, or EVENT_NONE. Waits only for the rest of a sequence. */
event input_next(input *source);

#endif
