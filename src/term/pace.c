#include "term/pace.h"

enum {
    FRAME_INTERVAL = 25,
    SLOW_BYTES_PER_MILLISECOND = 8,
    LONGEST_BACKLOG = 1000, /* that is presumed, so that a fast, silent terminal never stalls */
    SMALLEST_WINDOW = 1000,
    LARGEST_WINDOW = 1 << 20,
    WORTH_ASKING = 500, /* bytes; a clock's tick is not */
    PROMPT = 50,        /* the lag behind the quickest round trip */
    LAGGING = 150
};

int64_t pace_next_frame(const pace *link)
{
    const int64_t soonest = link->frame_at + FRAME_INTERVAL;
    return link->waiting && link->clear_at > soonest ? link->clear_at : soonest;
}

int pace_budget(const pace *link)
{
    return link->waiting || link->window == 0 ? SMALLEST_WINDOW : link->window;
}

bool pace_sent(pace *link, int bytes, bool animating, int64_t now)
{
    if (bytes == 0) {
        return false;
    }
    link->frame_at = now;
    const int64_t backlog =
        (link->clear_at > now ? link->clear_at - now : 0) + bytes / SLOW_BYTES_PER_MILLISECOND;
    link->clear_at = now + (backlog < LONGEST_BACKLOG ? backlog : LONGEST_BACKLOG);
    link->unchecked = link->unchecked < LARGEST_WINDOW ? link->unchecked + bytes : link->unchecked;
    if (!animating || link->waiting || link->unchecked < WORTH_ASKING) {
        return false;
    }
    link->waiting = true;
    link->asked_at = now;
    link->asked_about = link->unchecked;
    link->unchecked = 0;
    return true;
}

void pace_answered(pace *link, int64_t now)
{
    if (!link->waiting) {
        return;
    }
    const int64_t round_trip = now - link->asked_at;
    const bool is_first = link->window == 0; /* it may have queued, so it proves nothing */
    link->quickest = is_first || round_trip < link->quickest ? round_trip : link->quickest;
    const int64_t lag = round_trip - link->quickest;
    if (is_first || lag > LAGGING) {
        link->window = link->window / 2 > SMALLEST_WINDOW ? link->window / 2 : SMALLEST_WINDOW;
    } else if (lag < PROMPT && link->asked_about * 2 > link->window &&
               link->window < LARGEST_WINDOW) {
        link->window *= 2;
    }
    link->waiting = false;
    link->clear_at = now;
}
