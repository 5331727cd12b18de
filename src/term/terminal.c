#include "term/terminal.h"

#include "term/input.h"
#include "term/signals.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* No terminfo entry turns on drags (1002), reports past column 223 (1006) or marked pastes (2004).
 */
static const char MOUSE_ON[] = "\033[?1002h\033[?1006h\033[?2004h";
static const char MOUSE_OFF[] = "\033[?2004l\033[?1006l\033[?1002l";

/* A client chooses the window's size, so it must not be able to choose the memory used. */
enum { MOST_COLUMNS = 1000, MOST_ROWS = 500 };

/* There is one terminal, and a crash handler has to reach it. */
static struct {
    SCREEN *curses;
    FILE *keyboard;
    int descriptor;
    bool has_mouse;
    struct termios modes_before;
    char undo[256]; /* all that gives the screen back, ready to be written in one go */
} tty;

static void send(const char *text)
{
    const ssize_t written = write(STDOUT_FILENO, text, strlen(text));
    (void)written; /* if the terminal has gone, the loop finds out from poll */
}

static void restore_after_crash(void)
{
    if (tty.curses != NULL) {
        send(tty.undo);
        tcsetattr(tty.descriptor, TCSAFLUSH, &tty.modes_before);
    }
}

static const char *capability(const char *name)
{
    const char *text = tigetstr(name);
    return text == NULL || (intptr_t)text == -1 ? "" : text;
}

static void prepare_undo(void)
{
    static const char *const STEPS[] = {"sgr0", "op", "cnorm", "rmkx", "rmcup"};
    snprintf(tty.undo, sizeof tty.undo, "%s", tty.has_mouse ? MOUSE_OFF : "");
    for (size_t i = 0; i < sizeof STEPS / sizeof *STEPS; i++) {
        const char *step = capability(STEPS[i]);
        const size_t used = strlen(tty.undo);
        snprintf(tty.undo + used, sizeof tty.undo - used, "%.*s", (int)strcspn(step, "$"), step);
    }
}

static void take_screen(void)
{
    curs_set(0);
    refresh();
    send(tty.has_mouse ? MOUSE_ON : "");
}

static void give_screen_back(void)
{
    send(tty.has_mouse ? MOUSE_OFF : "");
    endwin();
}

static int start_colors(void)
{
    if (!has_colors() || start_color() == ERR || use_default_colors() == ERR || COLORS < 8) {
        return 0;
    }
    return COLORS == 256 ? 256 : 8; /* a direct-colour entry reads an index above 7 as RGB */
}

/* SSH passes on the names of terminals that the server has never heard of. Nearly all of them
 * take after xterm. */
static SCREEN *start_curses(void)
{
    setenv("LINES", "24", 1); /* until terminal_size sets the real size, within bounds */
    setenv("COLUMNS", "80", 1);
    SCREEN *started = newterm(NULL, stdout, tty.keyboard);
    return started != NULL ? started : newterm("xterm-256color", stdout, tty.keyboard);
}

bool terminal_present(void)
{
    return isatty(STDOUT_FILENO);
}

const char *terminal_open(terminal *opened, bool wants_color)
{
    /* Standard input may have been the map. */
    tty.keyboard = !terminal_present()    ? NULL
                   : isatty(STDIN_FILENO) ? stdin
                                          : fopen("/dev/tty", "r");
    if (tty.keyboard == NULL) {
        return "this needs a terminal; over SSH, add -t";
    }
    tty.descriptor = fileno(tty.keyboard);
    tcgetattr(tty.descriptor, &tty.modes_before);
    *opened =
        (terminal){.keyboard = tty.descriptor, .signals = signals_set_up(restore_after_crash)};
    tty.curses = start_curses();
    if (tty.curses == NULL) {
        return "there is no terminfo entry for this terminal, nor for xterm-256color";
    }
    if (capability("cup")[0] == '\0') {
        terminal_close();
        return "this terminal cannot move its cursor; set TERM to its real name";
    }
    tty.has_mouse = capability("kmous")[0] != '\0';
    prepare_undo();
    opened->colors = wants_color ? start_colors() : 0;
    input_set_up();
    leaveok(stdscr, TRUE);
    terminal_size();
    take_screen();
    return NULL;
}

void terminal_close(void)
{
    give_screen_back();
    tcflush(tty.descriptor, TCIFLUSH); /* or stray mouse reports would be typed into the shell */
    delscreen(tty.curses);
    tty.curses = NULL;
}

void terminal_suspend(void)
{
    give_screen_back();
    signals_stop();
    take_screen();
}

spot terminal_size(void)
{
    struct winsize window = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0) {
        resize_term(lesser(window.ws_row, MOST_ROWS), lesser(window.ws_col, MOST_COLUMNS));
    }
    return (spot){COLS, LINES};
}

void terminal_ask_status(void)
{
    send("\033[5n");
}
