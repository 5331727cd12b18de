#include "support/test.h"
#include "term/decoder.h"
#include "ui/memory.h"

/* The events in some bytes, written out: "k65" for a key, "P0@3,4" for a press, and so on. */
static const char *decode(const char *bytes)
{
    decoder input = {0};
    char *text = must_print("%s", "");
    for (size_t i = 0; i <= strlen(bytes); i++) {
        event events[2];
        int count = 1;
        if (bytes[i] != '\0') {
            count = decoder_feed(&input, (unsigned char)bytes[i], events);
        } else {
            events[0] = decoder_give_up(&input);
        }
        for (const event *each = events; each < events + count; each++) {
            const mouse *pointer = &each->mouse;
            if (each->kind == EVENT_KEY) {
                must_append(&text, "k%d ", each->key);
            } else if (each->kind == EVENT_MOUSE && pointer->kind == MOUSE_WHEEL) {
                must_append(&text, "W%d,%d ", pointer->wheel.x, pointer->wheel.y);
            } else if (each->kind == EVENT_MOUSE) {
                must_append(&text, "%c%d@%d,%d ", "PDR"[pointer->kind], pointer -> button,
                            pointer -> at.x, pointer->at.y);
            }
        }
    }
    return test_keep(text);
}

static const char *const CASES[][2] = {
    {"\033[<0;4;5M\033[<32;9;5M\033[<0;9;5m", "P0@3,4 D0@8,4 R0@8,4 "},
    {"\033[<2;300;2M\033[<1;1;1M", "P2@299,1 P1@0,0 "},
    {"\033[<64;1;1M\033[<65;1;1M\033[<67;1;1M\033[<68;1;1M", "W0,-1 W0,1 W1,0 W-1,0 "},
    {"\033[M\"$%\033[M#$%q", "P2@3,4 R2@3,4 k113 "},
    {"\033[M \xff\x21", "P0@222,0 "},
    {"\033", "k27 "},
    {"\033q\033\033", "k27 k113 k27 k27 "},
    {"\033[A\033OD\033[1;2C", "k257 k256 k263 "},
    {"\033[1;5Ax", "k120 "},
    {"\033[<0;4", ""},
    {"\033[<0;4\033[<0;2;2M", "P0@1,1 "},
    {"\033[<0;99999999999;1M\033[<0;0;0M\033[<0;1M\033[<0;1;1;1M\033[<35;1;1M", ""},
    {"\033[<0;0000000000000000000000000000000000000001;1Mx", "k120 "},
    {"\033[200~a\r\nb\033[201~\r", "k97 k98 k13 "},
    {"\n\b", "k13 k127 "},
};

TEST_EACH(bytes_become_events, CASES)
{
    ck_assert_str_eq(decode(CASES[row][0]), CASES[row][1]);
}

TEST(a_status_report_is_counted_and_is_no_key)
{
    decoder input = {0};
    event events[2];
    for (const char *byte = "\033[0n"; *byte != '\0'; byte++) {
        ck_assert_int_eq(decoder_feed(&input, (unsigned char)*byte, events), 0);
    }
    ck_assert_int_eq(input.status_reports, 1);
}
