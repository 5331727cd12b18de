#include "engine/core/lines.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

/* Files that were joined together have a mark in the middle, so any line may start with some. */
static const char *past_marks(const char *next, const char *end)
{
    const size_t mark = strlen(BYTE_ORDER_MARK);
    while ((size_t)(end - next) >= mark && memcmp(next, BYTE_ORDER_MARK, mark) == 0) {
        next += mark;
    }
    return next;
}

gp_lines gp_lines_of(const char *bytes, size_t size)
{
    return (gp_lines){.next = past_marks(bytes, bytes + size), .end = bytes + size};
}

bool gp_lines_next(gp_lines *lines, gp_line *line)
{
    if (lines->next == lines->end) {
        return false;
    }
    lines->next = past_marks(lines->next, lines->end);
    const char *stop = lines->next;
    while (stop < lines->end && *stop != '\n' && *stop != '\r') {
        stop++;
    }
    *line = (gp_line){lines->next, (size_t)(stop - lines->next), ++lines->number};
    stop += stop < lines->end && *stop == '\r';
    stop += stop < lines->end && *stop == '\n';
    lines->next = stop;
    return true;
}

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t';
}

/* Drops `count` bytes and the blanks that follow them. */
static gp_line skip(gp_line line, size_t count)
{
    while (count < line.length && is_blank(line.text[count])) {
        count++;
    }
    return (gp_line){line.text + count, line.length - count, line.number};
}

gp_line gp_line_trim_end(gp_line line)
{
    while (line.length > 0 && is_blank(line.text[line.length - 1])) {
        line.length--;
    }
    return line;
}

gp_line gp_line_trim(gp_line line)
{
    return gp_line_trim_end(skip(line, 0));
}

bool gp_line_take(gp_line *line, const char *prefix)
{
    size_t count = 0;
    for (; prefix[count] != '\0'; count++) {
        if (count == line->length ||
            tolower((unsigned char)line->text[count]) != tolower((unsigned char)prefix[count])) {
            return false;
        }
    }
    *line = skip(*line, count);
    return true;
}

bool gp_line_take_number(gp_line *line, int *value)
{
    size_t count = 0;
    int number = 0;
    for (; count < line->length && isdigit((unsigned char)line->text[count]); count++) {
        const int digit = line->text[count] - '0';
        number = number > (INT_MAX - digit) / 10 ? INT_MAX : number * 10 + digit;
    }
    if (count == 0) {
        return false;
    }
    *value = number;
    *line = skip(*line, count);
    return true;
}
