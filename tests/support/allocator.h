/* The tests' stand-in for the engine's allocator, which can fail on cue. */
#ifndef SUPPORT_ALLOCATOR_H
#define SUPPORT_ALLOCATOR_H

#include <gridplay/core.h>

/* Runs `attempt` with its first allocation failing, then its second, and so on until it makes no
 * more. It must free what it made, and either do its job right and return true, or return false
 * with GP_ERROR_MEMORY. The sanitizers catch what it leaks. */
void fail_each_allocation(bool (*attempt)(gp_error *error));

#endif
