#include "engine/core/error.h"

#include <stdarg.h>
#include <stdio.h>

__attribute__((format(printf, 3, 0))) static void describe(gp_error *error, gp_error fault,
                                                           const char *format, va_list values)
{
    if (error != NULL) {
        vsnprintf(fault.message, sizeof fault.message, format, values);
        *error = fault;
    }
}

bool gp_fail(gp_error *error, gp_error_code code, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    describe(error, (gp_error){.code = code}, format, values);
    va_end(values);
    return false;
}

bool gp_fail_at(gp_error *error, gp_error_code code, int line, int column, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    describe(error, (gp_error){.code = code, .line = line, .column = column}, format, values);
    va_end(values);
    return false;
}
