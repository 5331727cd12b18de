#include "term/decoder.h"

#include <string.h>

enum { LARGEST_FIELD = 9999, OLD_MOUSE_BIAS = 32 };
enum { BUTTON_BITS = 3, SHIFT_BIT = 4, DRAG_BIT = 32, WHEEL_BIT = 64, EXTRA_BUTTON_BIT = 128 };

static event key_event(int key)
{
    key = key == '\n' ? KEYCODE_ENTER : key == '\b' ? KEYCODE_BACKSPACE : key;
    return (event){.kind = EVENT_KEY, .key = key};
}

static event mouse_event(int code, int column, int row, bool released)
{
    const int button = code & BUTTON_BITS;
    mouse pointer = {.at = {column - 1, row - 1}};
    if (column < 1 || row < 1 || code < 0 || code >= EXTRA_BUTTON_BIT) {
        return (event){.kind = EVENT_NONE};
    }
    if (code & WHEEL_BIT) {
        const int way = button % 2 == 0 ? -1 : 1;
        pointer.kind = MOUSE_WHEEL;
        pointer.wheel = button >= 2 || (code & SHIFT_BIT) ? (spot){way, 0} : (spot){0, way};
        return (event){.kind = released ? EVENT_NONE : EVENT_MOUSE, .mouse = pointer};
    }
    if (button == BUTTON_BITS) {
        return (event){.kind = EVENT_NONE};
    }
    pointer.button = (mouse_button)button;
    pointer.kind = released ? MOUSE_RELEASE : code & DRAG_BIT ? MOUSE_DRAG : MOUSE_PRESS;
    return (event){.kind = EVENT_MOUSE, .mouse = pointer};
}

/* ESC [ < code ; column ; row, then M, or m for a release. */
static event decode_mouse(const decoder *input, bool released)
{
    int fields[3] = {0};
    size_t field = 0;
    for (size_t i = 1; i < input->length; i++) {
        const int digit = input->bytes[i] - '0';
        if (input->bytes[i] == ';' && field < 2) {
            field++;
        } else if (digit >= 0 && digit <= 9 && fields[field] * 10 + digit <= LARGEST_FIELD) {
            fields[field] = fields[field] * 10 + digit;
        } else {
            return (event){.kind = EVENT_NONE};
        }
    }
    return mouse_event(fields[0], fields[1], fields[2], released);
}

static event decode_old_mouse(decoder *input)
{
    int code = input->bytes[0] - OLD_MOUSE_BIAS;
    const bool released = (code & (BUTTON_BITS | DRAG_BIT | WHEEL_BIT)) == BUTTON_BITS;
    code = released ? (int)input->last_button : code;
    const event decoded = mouse_event(code, input->bytes[1] - OLD_MOUSE_BIAS,
                                      input->bytes[2] - OLD_MOUSE_BIAS, released);
    if (decoded.kind == EVENT_MOUSE && decoded.mouse.kind != MOUSE_WHEEL) {
        input->last_button = decoded.mouse.button;
    }
    return decoded;
}

static bool parameters_are(const decoder *input, const char *text)
{
    return input->length == strlen(text) && memcmp(input->bytes, text, input->length) == 0;
}

/* Arrows come here when a slow link splits them, or the terminal is not what TERM says. */
static event decode_sequence(decoder *input, unsigned char final)
{
    static const char ARROWS[] = "DABC";
    const char *arrow = strchr(ARROWS, final);
    if ((final == 'M' || final == 'm') && input->length > 0 && input->bytes[0] == '<') {
        return decode_mouse(input, final == 'm');
    }
    if (arrow != NULL && (parameters_are(input, "") || parameters_are(input, "1;2"))) {
        const int first = input->length == 0 ? KEYCODE_LEFT : KEYCODE_SHIFT_LEFT;
        return key_event(first + (int)(arrow - ARROWS));
    }
    if (final == '~' && (parameters_are(input, "200") || parameters_are(input, "201"))) {
        input->pasting = parameters_are(input, "200");
    }
    input->status_reports += final == 'n' && parameters_are(input, "0");
    return (event){.kind = EVENT_NONE};
}

static event feed_sequence(decoder *input, unsigned char byte)
{
    if (byte == 'M' && input->length == 0) {
        input->state = DECODER_OLD_MOUSE;
    } else if (byte >= '@' && byte <= '~') {
        input->state = DECODER_GROUND;
        return input->length < sizeof input->bytes ? decode_sequence(input, byte) : (event){0};
    } else if (byte < ' ' || byte > '~') {
        input->state = byte == KEYCODE_ESCAPE ? DECODER_ESCAPE : DECODER_GROUND;
    } else if (input->length < sizeof input->bytes) {
        input->bytes[input->length++] = byte;
    }
    return (event){.kind = EVENT_NONE};
}

static event feed_old_mouse(decoder *input, unsigned char byte)
{
    input->bytes[input->length++] = byte;
    if (input->length < 3) {
        return (event){.kind = EVENT_NONE};
    }
    input->state = DECODER_GROUND;
    return decode_old_mouse(input);
}

int decoder_feed(decoder *input, unsigned char byte, event events[2])
{
    int count = 0;
    if (input->state == DECODER_ESCAPE && (byte == '[' || byte == 'O')) {
        input->state = DECODER_SEQUENCE;
        input->length = 0;
        return 0;
    }
    if (input->state == DECODER_ESCAPE) {
        events[count++] = decoder_give_up(input);
    }
    if (input->state == DECODER_SEQUENCE) {
        events[count] = feed_sequence(input, byte);
    } else if (input->state == DECODER_OLD_MOUSE) {
        events[count] = feed_old_mouse(input, byte);
    } else if (byte == KEYCODE_ESCAPE) {
        input->state = DECODER_ESCAPE;
        return count;
    } else if (input->pasting && byte < ' ') {
        return count;
    } else {
        events[count] = key_event(byte);
    }
    return count + (events[count].kind != EVENT_NONE);
}

event decoder_give_up(decoder *input)
{
    const bool was_key = input->state == DECODER_ESCAPE;
    input->state = DECODER_GROUND;
    input->pasting = input->pasting && !was_key; /* the way out, should a paste's end be lost */
    return was_key ? key_event(KEYCODE_ESCAPE) : (event){.kind = EVENT_NONE};
}
