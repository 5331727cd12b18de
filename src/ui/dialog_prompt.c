#include "ui/dialog.h"
#include "ui/memory.h"
#include "ui/text.h"

#include <stdlib.h>
#include <string.h>

enum { FIELD_WIDTH = 56, LONGEST_ANSWER = 1 << 20 };

typedef struct {
    screen base;
    char *question;
    char *answer;
    size_t length;
    bool untouched; /* the first thing typed replaces the suggestion */
    void (*done)(void *self, const char *text);
} prompting;

static void clear(void *self)
{
    prompting *prompt = self;
    prompt->answer[prompt->length = 0] = '\0';
    prompt->untouched = false;
}

static bool type(void *self, int key)
{
    prompting *prompt = self;
    if (key < ' ' || key == KEYCODE_BACKSPACE || key >= KEYCODE_LEFT) {
        return false;
    }
    if (prompt->untouched) {
        clear(prompt);
    }
    if (prompt->length < LONGEST_ANSWER) {
        prompt->answer[prompt->length++] = (char)key;
        prompt->answer[prompt->length] = '\0';
    }
    return true;
}

/* Where the character before `offset` starts. */
static size_t step_back(const char *text, size_t offset)
{
    while (offset > 0 && (text[--offset] & 0xc0) == 0x80) {
    }
    return offset;
}

static void keep_suggestion(void *self)
{
    ((prompting *)self)->untouched = false;
}

static void erase(void *self)
{
    prompting *prompt = self;
    prompt->length = step_back(prompt->answer, prompt->length);
    prompt->answer[prompt->length] = '\0';
    prompt->untouched = false;
}

static void accept(void *self)
{
    prompting *prompt = self;
    screen_close(self);
    prompt->done(prompt->base.below, prompt->answer);
}

/* As much of the end of the answer as fits. */
static const char *visible_tail(const prompting *prompt, int room)
{
    size_t start = prompt->length;
    while (start > 0 && text_width(prompt->answer + step_back(prompt->answer, start)) <= room &&
           prompt->length - start < 4 * (size_t)FIELD_WIDTH) {
        start = step_back(prompt->answer, start);
    }
    return prompt->answer + start;
}

static void draw(void *self, frame *out)
{
    static const style FIELD = {HUE_WHITE, HUE_BLACK, 0};
    const prompting *prompt = self;
    const int width = lesser(FIELD_WIDTH, out->area.width - 4);
    rect inside = dialog_box(out, "", width, text_line_count(prompt->question, width) + 1);
    spot at = {inside.x, inside.y + --inside.height};
    canvas_paragraph(out->canvas, inside, 0, STYLE_PANEL, prompt->question);
    canvas_fill(out->canvas, (rect){at.x, at.y, width, 1}, L' ', FIELD);
    at.x += canvas_text(out->canvas, at, width - 1, prompt->untouched ? STYLE_SELECTED : FIELD,
                        visible_tail(prompt, width - 1));
    canvas_put(out->canvas, at, L'_', STYLE_CURSOR);
}

static void free_prompting(void *self)
{
    prompting *prompt = self;
    free(prompt->question);
    free(prompt->answer);
}

static const action ACTIONS[] = {
    {"Enter", "done", NULL, accept, NULL},
    {"Esc", "cancel", NULL, dialog_dismiss, NULL},
    {"Ctrl-U", "clear", NULL, clear, NULL},
    {"Backspace", NULL, NULL, erase, NULL},
    {"arrows End", NULL, NULL, keep_suggestion, NULL},
    {0},
};

static const screen_type PROMPT = {
    .name = "Prompt",
    .actions = ACTIONS,
    .is_dialog = true,
    .draw = draw,
    .intercept = type,
    .free = free_prompting,
};

void dialog_prompt(screen *owner, const char *question, const char *initial,
                   void (*done)(void *self, const char *text))
{
    prompting *prompt = screen_new(&PROMPT, sizeof *prompt);
    prompt->question = must(strdup(question));
    prompt->answer = must(calloc(LONGEST_ANSWER + 1, 1));
    prompt->length = strnlen(initial, LONGEST_ANSWER);
    memcpy(prompt->answer, initial, prompt->length);
    prompt->untouched = true;
    prompt->done = done;
    screen_open(owner, &prompt->base);
}
