#include "support/test.h"
#include "term/pace.h"

typedef struct {
    int bytes_per_millisecond;
    int latency;
    bool answers;
    int least_rate; /* that the animation should still get, in bytes a millisecond */
} link_model;

static const link_model LINKS[] = {
    {10, 0, true, 7},    {10, 80, true, 6},      {10, 200, true, 6},     {10, 0, false, 7},
    {100, 20, true, 50}, {100000, 1, true, 500}, {10000, 200, true, 50},
};

/* An animation that would send 20 KB every frame, for twenty seconds of a simulated link. */
TEST_EACH(frames_never_queue_for_long, LINKS)
{
    const link_model model = LINKS[row];
    pace link = {0};
    int64_t drained_at = 0;
    int64_t answer_at = -1;
    int64_t sent = 0;
    for (int64_t now = 1000; now < 21000; now++) {
        if (answer_at >= 0 && now >= answer_at) {
            answer_at = -1;
            pace_answered(&link, now);
        }
        if (now < pace_next_frame(&link)) {
            continue;
        }
        const int bytes = pace_budget(&link) < 20000 ? pace_budget(&link) : 20000;
        drained_at = (drained_at > now ? drained_at : now) + bytes / model.bytes_per_millisecond;
        sent += bytes;
        if (pace_sent(&link, bytes, true, now) && model.answers) {
            answer_at = drained_at + model.latency;
        }
        REQUIRE(drained_at - now < 300, "%d ms are queued", (int)(drained_at - now));
    }
    ck_assert_int_ge(sent / 20000, model.least_rate);
}

TEST(keys_and_clocks_ask_the_terminal_nothing)
{
    pace link = {0};
    ck_assert(!pace_sent(&link, 20, true, 1000));
    ck_assert(!pace_sent(&link, 5000, false, 2000));
}

TEST(much_scrolling_does_not_stall_a_silent_terminal)
{
    pace link = {0};
    ck_assert(pace_sent(&link, 1000, true, 1000));
    pace_sent(&link, 500000, false, 2000);
    ck_assert_int_le(pace_next_frame(&link), 3000);
}
