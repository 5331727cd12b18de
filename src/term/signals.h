/* Signals reach the event loop through a pipe. Only a crash is dealt with in its handler. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

/* Call before curses starts, which then leaves these signals alone. `on_crash` must be safe in a
 * signal handler. Returns a descriptor to poll, or -1. */
int signals_set_up(void (*on_crash)(void));

/* The next signal that has arrived, or 0. */
int signals_next(void);

/* Stops the job, as Ctrl-Z does, and returns once it is continued. */
void signals_stop(void);

#endif
