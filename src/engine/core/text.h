/* Text that grows as it is written. Start from {0}. A failed allocation is remembered, so a
 * writer appends freely and checks once, at gp_text_finish. */
#ifndef ENGINE_CORE_TEXT_H
#define ENGINE_CORE_TEXT_H

#include <gridplay/core.h>

typedef struct {
    char *bytes; /* ends in a zero byte once anything has been added */
    size_t length;
    size_t capacity;
    bool failed;
} gp_text;

void gp_text_add(gp_text *text, const char *bytes, size_t length);
void gp_text_put(gp_text *text, char byte);
void gp_text_print(gp_text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Hands the bytes to the caller and empties `text`. `length` may be NULL. */
char *gp_text_finish(gp_text *text, size_t *length, gp_error *error);

#endif
