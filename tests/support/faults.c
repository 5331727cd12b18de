#include "support/faults.h"

#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOBODY = 65534 };

void fill_the_disk(void)
{
    signal(SIGXFSZ, SIG_IGN);
    const struct rlimit room = {ROOM_ON_A_FULL_DISK, ROOM_ON_A_FULL_DISK};
    REQUIRE(setrlimit(RLIMIT_FSIZE, &room) == 0, "cannot limit the size of files");
}

/* The leak checker traces the process as it ends, and needs the rights that it began with. */
static void regain_privileges(void)
{
    if (seteuid(0) != 0) {
        abort();
    }
}

void drop_privileges(void)
{
    if (geteuid() == 0) {
        atexit(regain_privileges);
        REQUIRE(chmod("..", 0711) == 0 && chown(".", NOBODY, NOBODY) == 0 && seteuid(NOBODY) == 0,
                "cannot stop being root");
    }
}
