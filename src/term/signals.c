#include "term/signals.h"

#include "ui/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static const int PASSED_ON[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXCPU};
static const int CRASHES[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

static int pipe_ends[2] = {-1, -1};
static void (*crash_hook)(void);

static void pass_on(int signal_number)
{
    const int saved = errno;
    const unsigned char byte = (unsigned char)signal_number;
    const ssize_t written = write(pipe_ends[1], &byte, 1);
    (void)written; /* a full pipe wakes the loop just as well */
    errno = saved;
}

static void crash(int signal_number)
{
    crash_hook();
    raise(signal_number);
}

static void handle(int signal_number, void (*handler)(int), unsigned flags)
{
    sigaction(signal_number, &(struct sigaction){.sa_handler = handler, .sa_flags = (int)flags},
              NULL);
}

int signals_set_up(void (*on_crash)(void))
{
    static char spare_stack[1 << 16]; /* the crash may be that the usual one ran out */
    if (pipe_ends[0] < 0 && pipe(pipe_ends) != 0) {
        return -1;
    }
    fcntl(pipe_ends[0], F_SETFL, O_NONBLOCK);
    fcntl(pipe_ends[1], F_SETFL, O_NONBLOCK);
    crash_hook = on_crash;
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    for (size_t i = 0; i < COUNT_OF(PASSED_ON); i++) {
        handle(PASSED_ON[i], pass_on, SA_RESTART);
    }
    for (size_t i = 0; i < COUNT_OF(CRASHES); i++) {
        handle(CRASHES[i], crash, SA_RESETHAND | SA_NODEFER | SA_ONSTACK);
    }
    signal(SIGPIPE, SIG_IGN);
    return pipe_ends[0];
}

int signals_next(void)
{
    unsigned char byte = 0;
    return read(pipe_ends[0], &byte, 1) == 1 ? byte : 0;
}

void signals_stop(void)
{
    handle(SIGTSTP, SIG_DFL, 0);
    kill(0, SIGTSTP);
    handle(SIGTSTP, pass_on, SA_RESTART);
}
