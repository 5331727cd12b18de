#include "store/profile.h"

#include <stdio.h>
#include <stdlib.h>

profile profile_local(void)
{
    static const struct {
        const char *variable;
        const char *below;
    } HOMES[] = {
        {"GRIDPLAY_HOME", ""},
        {"XDG_DATA_HOME", "/gridplay"},
        {"HOME", "/.local/share/gridplay"},
    };
    profile user = {0};
    for (size_t i = 0; i < sizeof HOMES / sizeof *HOMES; i++) {
        const char *home = getenv(HOMES[i].variable);
        if (home != NULL && home[0] != '\0') {
            snprintf(user.folder.text, sizeof user.folder.text, "%s%s", home, HOMES[i].below);
            break;
        }
    }
    return user;
}

const char *slot_name(int index)
{
    static const char *const NAMES[] = {"slot1", "slot2", "slot3", "slot4", "slot5", NULL};
    return NAMES[index];
}
