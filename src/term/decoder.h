/* The escape sequences that terminfo does not know: mouse reports above all. ncurses' own mouse
 * support loses reports that arrive together, as they do over SSH, and stops at column 223. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "ui/event.h"

typedef enum {
    DECODER_GROUND,
    DECODER_ESCAPE,   /* after ESC */
    DECODER_SEQUENCE, /* after ESC [ or ESC O */
    DECODER_OLD_MOUSE /* after ESC [ M, which three raw bytes follow */
} decoder_state;

/* Start from {0}. */
typedef struct {
    decoder_state state;
    unsigned char bytes[32];
    size_t length;
    mouse_button last_button; /* the old reports do not say which one was released */
    bool pasting;             /* line ends are dropped meanwhile, so as not to end a prompt */
    int status_reports;       /* the terminal's answers to ESC [ 5 n, for the owner to reset */
} decoder;

/* Writes the events that this byte completes, and returns how many: at most two. */
int decoder_feed(decoder *input, unsigned char byte, event events[2]);

/* Nothing more came in time: a lone ESC is the key, and part of a sequence is dropped. */
event decoder_give_up(decoder *input);

#endif
