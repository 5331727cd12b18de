/* Mouse reports and other escape sequences. */
#include "fuzz/fuzz.h"
#include "term/decoder.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    decoder input = {0};
    event events[2];
    for (size_t i = 0; i < size; i++) {
        const int count = decoder_feed(&input, data[i], events);
        for (const event *each = events; each < events + count; each++) {
            const mouse *pointer = &each->mouse;
            CHECK(each->kind == EVENT_KEY || each->kind == EVENT_MOUSE);
            CHECK(pointer->at.x >= 0 && pointer->at.y >= 0 && pointer->button <= BUTTON_RIGHT);
        }
    }
    /* Whatever came before, Esc and a pause put it right. */
    decoder_give_up(&input);
    decoder_feed(&input, KEYCODE_ESCAPE, events);
    CHECK(decoder_give_up(&input).key == KEYCODE_ESCAPE);
    CHECK(decoder_feed(&input, '\r', events) == 1 && events[0].key == KEYCODE_ENTER);
    return 0;
}
