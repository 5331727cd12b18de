/* The one wording for something that failed while a screen stays open. */
#ifndef SCREENS_COMPLAIN_H
#define SCREENS_COMPLAIN_H

#include "ui/screen.h"

#include <gridplay/core.h>

/* `self` is a screen's state, and `what` is the consequence: "The game was not saved". */
static inline void complain(void *self, const char *what, const gp_error *error)
{
    screen_say(self, TONE_BAD, "%s: %s.", what, error->message);
}

#endif
