/* The engine's one source of chance: SplitMix64 (Steele, Lea and Flood, 2014). A seed must give
 * the same board in every release, so nothing here may change. */
#ifndef ENGINE_CORE_RANDOM_H
#define ENGINE_CORE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state; /* starts as the seed */
} gp_random;

/* Scatters the bits of `value`; also serves as a hash. */
static inline uint64_t gp_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

static inline uint64_t gp_random_next(gp_random *random)
{
    random->state += 0x9e3779b97f4a7c15U;
    return gp_mix(random->state);
}

/* Each of 0 to bound - 1 with equal chance. The few draws that would favour some are redrawn. */
static inline int gp_random_below(gp_random *random, int bound)
{
    const uint32_t range = (uint32_t)bound;
    for (;;) {
        const uint64_t scaled = (gp_random_next(random) >> 32) * range;
        if ((uint32_t)scaled >= range || (uint32_t)scaled >= (0U - range) % range) {
            return (int)(scaled >> 32);
        }
    }
}

#endif
