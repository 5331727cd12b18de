/* Keeps an animation from queuing on a slow link, where it would hold up the answer to a key.
 *
 * Nothing tells a program how much of its output SSH is still holding. So after a window's worth
 * of bytes it asks the terminal for a status report, and sends no more frames until that comes
 * back. The window grows while the answers are prompt and shrinks when they lag. A terminal that
 * never answers gets a rate that a 10 KB/s link can carry. Times are in milliseconds. */
#ifndef TERM_PACE_H
#define TERM_PACE_H

#include <stdbool.h>
#include <stdint.h>

/* Start from {0}. */
typedef struct {
    int window;    /* the bytes that may be sent between reports; 0 until the first report */
    int unchecked; /* sent since the last question */
    int asked_about;
    bool waiting;
    int64_t asked_at;
    int64_t quickest; /* round trip so far */
    int64_t clear_at; /* when the slowest link that is served will have drained */
    int64_t frame_at; /* the last one sent */
} pace;

/* When the next frame that no key asked for may go, and how large it may be. */
int64_t pace_next_frame(const pace *link);
int pace_budget(const pace *link);

/* Returns whether to ask for a report now. */
bool pace_sent(pace *link, int bytes, bool animating, int64_t now);
void pace_answered(pace *link, int64_t now);

#endif
