/* Where a new guest of an arcade picks a name. */
#ifndef SCREENS_WELCOME_H
#define SCREENS_WELCOME_H

#include "store/profile.h"
#include "ui/screen.h"

/* Signs `user` in and closes, unless the guest leaves first. Both arguments must outlast it. */
screen *welcome_new(profile *user, const char *key);

#endif
