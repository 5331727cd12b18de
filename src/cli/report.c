#include "cli/report.h"

#include "store/fail.h"
#include "ui/text.h"

#include <stdarg.h>
#include <stdio.h>

exit_code report(const char *format, ...)
{
    char text[2048];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    fflush(stdout);
    fputs("gridplay: ", stderr);
    text_print(stderr, text);
    fputc('\n', stderr);
    return EXIT_TROUBLE;
}

exit_code report_error(const char *name, const gp_error *error)
{
    const error_text told = error_describe(name, error);
    return report("%s", told.text);
}
