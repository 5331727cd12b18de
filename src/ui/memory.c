#include "ui/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void *must(void *memory)
{
    if (memory == NULL) {
        fputs("gridplay: out of memory\n", stderr);
        abort();
    }
    return memory;
}

char *must_print(const char *format, ...)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = must(open_memstream(&text, &size));
    va_list values;
    va_start(values, format);
    vfprintf(stream, format, values);
    va_end(values);
    fclose(stream);
    return must(text);
}
