#include "engine/core/text.h"

#include "engine/core/error.h"
#include "engine/core/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Lengthens the text and returns the new part for the caller to fill, or NULL. */
static char *extend(gp_text *text, size_t length)
{
    char *bytes = gp_reserve(text->bytes, &text->capacity, text->length + length + 1, 1, NULL);
    if (bytes == NULL) {
        text->failed = true;
        return NULL;
    }
    text->bytes = bytes;
    text->length += length;
    bytes[text->length] = '\0';
    return bytes + text->length - length;
}

void gp_text_add(gp_text *text, const char *bytes, size_t length)
{
    char *room = extend(text, length);
    if (room != NULL && length > 0) {
        memcpy(room, bytes, length);
    }
}

void gp_text_put(gp_text *text, char byte)
{
    gp_text_add(text, &byte, 1);
}

void gp_text_print(gp_text *text, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, values);
    va_end(values);

    char *room = extend(text, length);
    if (room != NULL) {
        va_start(values, format);
        vsnprintf(room, length + 1, format, values);
        va_end(values);
    }
}

char *gp_text_finish(gp_text *text, size_t *length, gp_error *error)
{
    extend(text, 0);
    const gp_text done = *text;
    *text = (gp_text){0};
    if (done.failed) {
        free(done.bytes);
        gp_fail(error, GP_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    if (length != NULL) {
        *length = done.length;
    }
    return done.bytes;
}
