#include "support/driver.h"
#include "support/test.h"
#include "ui/dialog.h"

static char events[256];
static bool disk_is_full;

static void note(const char *text)
{
    snprintf(events + strlen(events), sizeof events - strlen(events), "%s ", text);
}

static void change(void *self)
{
    note("change");
    screen_changed(self);
}

static void answered(void *self, const char *text)
{
    (void)self;
    note(text);
}

static void chose(void *self, int index)
{
    if (index == 0) {
        dialog_prompt(self, "And then?", "", answered);
    } else {
        answered(self, "second");
    }
}

static void open_dialog(void *self)
{
    static const action CHOICES[] = {
        {"n", "No", NULL, NULL, NULL}, {"y", "Yes", NULL, change, NULL}, {0}};
    if (screen_key(self) == '1') {
        dialog_ask(self, "Really?", CHOICES);
    } else if (screen_key(self) == '2') {
        dialog_prompt(self, "Name?", "old", answered);
    } else {
        dialog_choose(self, "Pick", "one\tfirst\ntwo\tnext\n", 0, chose);
    }
}

static bool never(const void *self)
{
    return self == NULL;
}

static void point(void *self, const mouse *pointer)
{
    const char text[] = {"PDRW"[pointer->kind], (char)('0' + pointer->button), '\0'};
    answered(self, text);
}

static bool save(void *self)
{
    note("save");
    screen_say(self, TONE_BAD, "%s", disk_is_full ? "The disk is full." : "");
    return !disk_is_full;
}

static void draw(void *self, frame *out)
{
    (void)self;
    frame_figures(out, "score 7");
    frame_status(out, TONE_PLAIN, "All is well.");
}

static const action ACTIONS[] = {
    {"c", "change", "Change something", change, NULL},
    {"z", "hidden", "Never applies", change, never},
    {"1-3", NULL, NULL, open_dialog, NULL},
    {0},
};

static screen *probe(void)
{
    static const screen_type TYPE = {"Probe",      "About it.",    ACTIONS,
                                     .draw = draw, .point = point, .save = save};
    return screen_new(&TYPE, sizeof(screen));
}

TEST(the_frame_has_a_title_a_message_and_a_footer)
{
    drive_as(probe(), (theme){0}, 30, 8);
    ck_assert_str_eq(shown(), " Probe                score 7\n\n\n\n\n\n"
                              " All is well.\n"
                              " c change  ? help  q quit\n");
}

TEST(the_table_gives_dispatch_footer_clicks_and_help)
{
    drive(probe());
    press("z c");
    click(BUTTON_LEFT, spot_of_text("change"));
    ck_assert_str_eq(events, "change change ");
    press("?");
    ASSERT_HAS(shown(), "c  Change something");
    ASSERT_HAS(shown(), "About it.");
}

TEST(missing_presses_and_releases_are_made_up)
{
    drive(probe());
    const spot at = {5, 5};
    pointer(MOUSE_RELEASE, BUTTON_LEFT, at);
    pointer(MOUSE_PRESS, BUTTON_LEFT, at);
    pointer(MOUSE_DRAG, BUTTON_RIGHT, at);
    pointer(MOUSE_DRAG, BUTTON_RIGHT, at);
    pointer(MOUSE_RELEASE, BUTTON_RIGHT, at);
    ck_assert_str_eq(events, "P0 R0 P2 D2 R2 ");
}

TEST(a_screen_that_is_covered_gets_no_release)
{
    drive(probe());
    pointer(MOUSE_PRESS, BUTTON_LEFT, (spot){5, 5});
    press("1");
    pointer(MOUSE_RELEASE, BUTTON_LEFT, (spot){5, 5});
    ck_assert_str_eq(events, "P0 ");
}

TEST(stacked_dialogs_each_answer_to_their_owner)
{
    screen *owner = drive(probe())->top;
    dialog_choose(owner, "First", "one\n", 0, chose);
    dialog_choose(owner, "Second", "one\n", 0, chose);
    ck_assert_ptr_eq(owner->app->top->owner, owner);
}

TEST(changes_are_saved_soon_and_an_idle_screen_never_wakes)
{
    const app *running = drive(probe());
    ck_assert(app_next_wake(running) == NEVER);
    press("c c");
    pass_time(500);
    ck_assert_str_eq(events, "change change save ");
    ck_assert(app_next_wake(running) == NEVER);
}

TEST(a_save_that_fails_at_the_end_is_reported)
{
    const app *running = drive(probe());
    disk_is_full = true;
    press("c q");
    ck_assert_ptr_null(running->top);
    ck_assert_str_eq(running->parting.text, "The disk is full.");
}

TEST(a_tiny_window_says_so_and_takes_no_keys)
{
    drive(probe());
    resize(1, 1);
    press("c");
    resize(20, 3);
    ASSERT_HAS(shown(), "too");
    resize(80, 24);
    ASSERT_HAS(shown(), "All is well.");
    ck_assert_str_eq(events, "");
}

TEST(dialogs_answer_by_key_and_by_mouse)
{
    drive(probe());
    press("1 Enter 1 Esc 1 Right Enter 1");
    click(BUTTON_LEFT, spot_of_text("Yes"));
    press("2");
    type_text("né\177ew\r");
    press("2 Backspace Enter 3 Down Enter 3");
    click(BUTTON_LEFT, spot_of_text("two"));
    ck_assert_str_eq(events, "change change new ol second second ");
}

TEST(one_dialog_can_lead_to_another)
{
    drive(probe());
    press("3 Enter x Enter c");
    ck_assert_str_eq(events, "x change ");
}

TEST(dialogs_survive_random_input)
{
    monkey(probe, 1, 3000);
}
