#include "term/input.h"

#include "ui/memory.h"

#include <curses.h>
#include <stdlib.h>

enum { ESCAPE_DELAY = 50, SEQUENCE_DELAY = 500 };

static const struct {
    int curses;
    int key;
} KEYS[] = {
    {KEY_LEFT, KEYCODE_LEFT},
    {KEY_UP, KEYCODE_UP},
    {KEY_DOWN, KEYCODE_DOWN},
    {KEY_RIGHT, KEYCODE_RIGHT},
    {KEY_SLEFT, KEYCODE_SHIFT_LEFT},
    {KEY_SR, KEYCODE_SHIFT_UP},
    {KEY_SF, KEYCODE_SHIFT_DOWN},
    {KEY_SRIGHT, KEYCODE_SHIFT_RIGHT},
    {KEY_HOME, KEYCODE_HOME},
    {KEY_END, KEYCODE_END},
    {KEY_PPAGE, KEYCODE_PAGE_UP},
    {KEY_NPAGE, KEYCODE_PAGE_DOWN},
    {KEY_DC, KEYCODE_DELETE},
    {KEY_BTAB, KEYCODE_BACK_TAB},
    {KEY_ENTER, KEYCODE_ENTER},
    {KEY_BACKSPACE, KEYCODE_BACKSPACE},
    {KEY_SUSPEND, KEYCODE_CONTROL('Z')},
};

void input_set_up(void)
{
    raw(); /* so that Ctrl-S arrives, and Ctrl-C and Ctrl-Z are the loop's to handle */
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    typeahead(-1);
    define_key(NULL, KEY_MOUSE);
    if (getenv("ESCDELAY") == NULL) {
        set_escdelay(ESCAPE_DELAY);
    }
}

static event named_key(int code)
{
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (KEYS[i].curses == code) {
            return (event){.kind = EVENT_KEY, .key = KEYS[i].key};
        }
    }
    return (event){.kind = EVENT_NONE};
}

/* Returns false when nothing more has arrived. */
static bool read_one(input *source)
{
    /* After a lone ESC, curses has already waited for more. */
    const decoder_state state = source->decoder.state;
    timeout(state == DECODER_GROUND || state == DECODER_ESCAPE ? 0 : SEQUENCE_DELAY);
    const int code = getch();
    if (code != ERR && code < KEY_MIN) {
        source->ready_count = decoder_feed(&source->decoder, (unsigned char)code, source->ready);
        return true;
    }
    const event found[] = {decoder_give_up(&source->decoder), named_key(code)};
    for (size_t i = 0; i < COUNT_OF(found); i++) {
        if (found[i].kind != EVENT_NONE) {
            source->ready[source->ready_count++] = found[i];
        }
    }
    return code != ERR || source->ready_count > 0;
}

event input_next(input *source)
{
    while (source->ready_count == 0) {
        if (!read_one(source)) {
            return (event){.kind = EVENT_NONE};
        }
    }
    const event next = source->ready[0];
    source->ready[0] = source->ready[1];
    source->ready_count--;
    return next;
}
