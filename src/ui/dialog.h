/* Dialogs over a screen. Each copies its text, and Esc closes it with nothing done. What it then
 * calls gets the owner as `self`. */
#ifndef UI_DIALOG_H
#define UI_DIALOG_H

#include "ui/screen.h"

/* A question with a button for each action that applies; their `help` is unused, and a NULL `run`
 * just closes it. Enter takes the first, so make that one harmless. `choices` must outlast it. */
void dialog_ask(screen *owner, const char *question, const action *choices);
void dialog_ask_about(screen *owner, const action *choices, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* One line of typed or pasted text. */
void dialog_prompt(screen *owner, const char *question, const char *initial,
                   void (*done)(void *self, const char *text));

/* One of the lines of `items`. In a line, a tab parts a name from its description. */
void dialog_choose(screen *owner, const char *title, const char *items, int selected,
                   void (*done)(void *self, int index));

/* Text to read, wrapped and scrolled. A line with a tab is a term and its description. */
void dialog_page(screen *owner, const char *title, const char *text);

/* For the dialogs themselves: draws a box around this much room, or as much as there is, and
 * returns the inside. */
rect dialog_box(const frame *out, const char *title, int width, int height);
void dialog_dismiss(void *self);

/* The widest term, and the widest line once descriptions are aligned after that. */
typedef struct {
    int term;
    int line;
} column_widths;
column_widths dialog_measure(const char *text);

#endif
