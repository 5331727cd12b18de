#include "store/drafts.h"
#include "support/editing.h"
#include "support/faults.h"

#include <sys/stat.h>

TEST(a_missing_file_is_a_new_map_that_fits_the_window)
{
    const app *running = edit(NULL);
    ASSERT_HAS(shown(), "39x19");
    press("q");
    ck_assert(running->top == NULL && !file_exists("grid"));
}

TEST(leaving_unsaved_work_asks_first)
{
    const app *running = edit("..\n");
    press("Space q q Esc");
    ck_assert_ptr_nonnull(running->top);
    press("q d");
    ck_assert_str_eq(test_read("grid"), "..\n");
    edit(NULL);
    ASSERT_LACKS(shown(), "Restore");
    press("Space q s");
    ck_assert_ptr_null(running->top);
    ck_assert_str_eq(test_read("grid"), "#.\n");
}

TEST(the_title_and_comments_are_kept)
{
    edit("My map\n; by me\n..\n..\n");
    press("Space");
    ck_assert_str_eq(saved(), "My map\n; by me\n#.\n..\n");
}

TEST(a_format_that_cannot_hold_something_says_so_first)
{
    static const char ARRAY[] = "[[0,0],[0,1]]";
    edit(ARRAY);
    press("5 Space Ctrl-S");
    ASSERT_HAS(shown(), "cannot hold weights");
    press("c Enter");
    ck_assert_str_eq(test_read("grid"), ARRAY);
    ASSERT_HAS(test_read("grid-copy.txt"), "5.\n.#\n");
}

TEST(saving_one_level_leaves_every_other_byte)
{
    test_write(
        "grid",
        "; 1\r\n#####\r\n#@$.#\r\n#####\r\n\r\n; 2 \xe9\r\n######\r\n#@$. #\r\n######\r\nend");
    edit_as((editor_request){"grid", KIND_ANY, .level = 2});
    click(BUTTON_LEFT, spot_of_cell(5, 2));
    ck_assert_str_eq(
        saved(),
        "; 1\r\n#####\r\n#@$.#\r\n#####\r\n\r\n; 2 \xe9\r\n######\r\n#@$.##\r\n######\r\nend");
}

TEST(what_cannot_be_written_is_offered_as_a_copy)
{
    edit_as((editor_request){.name = "level1", .kind = KIND_ANY});
    press("Ctrl-S");
    ASSERT_HAS(shown(), "cannot write");
    press("c Enter");
    ck_assert_str_eq(test_read("level1-copy.xsb"),
                     test_shell("gridplay sokoban level1 --print").out);
}

TEST(a_file_that_cannot_be_read_is_never_replaced)
{
    gp_error error;
    test_write("letter", "Dear Sam,\nthe key is under the mat!\n");
    ck_assert_ptr_null(
        editor_new(local_user(), &(editor_request){"letter", .kind = KIND_ANY}, &error));
    edit("..\n");
    press("S");
    type_text("letter\r");
    ASSERT_HAS(shown(), "Not saved");
    ASSERT_HAS(test_read("letter"), "Dear Sam");
}

TEST(a_file_that_changed_meanwhile_is_asked_about)
{
    edit("..\n");
    test_write("grid", "S#G\n");
    press("Space Ctrl-S");
    ASSERT_HAS(shown(), "has changed");
    ck_assert_str_eq(test_read("grid"), "S#G\n");
    press("r");
    ck_assert_str_eq(test_read("grid"), "#.\n");
}

TEST_ROWS(a_failed_save_leaves_the_file_whole_and_the_work_on_screen, 2)
{
    drop_privileges();
    const app *running = edit("..\n");
    press("Space z 2 0 0 Enter");
    if (row == 0) {
        fill_the_disk();
    } else {
        chmod(".", 0500);
    }
    press("q s");
    ck_assert_ptr_nonnull(running->top);
    ASSERT_HAS(shown(), "cannot save");
    ASSERT_HAS(shown(), "(unsaved)");
    ck_assert_str_eq(test_read("grid"), "..\n");
}

TEST(unsaved_work_is_offered_after_a_hang_up)
{
    edit("...\n");
    press("s l 4 Space z 4 x 1 Enter");
    edit(NULL);
    ASSERT_HAS(shown(), "unsaved work");
    press("Esc q");
    edit(NULL);
    press("r");
    ck_assert_str_eq(saved(), "S4..\n");
    edit(NULL);
    ASSERT_LACKS(shown(), "unsaved work");
}

TEST(a_draft_is_on_disk_within_a_second_and_remembers_its_kind)
{
    edit_as((editor_request){.name = "grid", .kind = KIND_SOKOBAN});
    press("b Space");
    pass_time(1000);
    ASSERT_HAS(test_read("home/drafts.tsv"), "grid\tsokoban\t1\t19\t15\te284a\n");
    edit(NULL);
    press("r");
    ASSERT_HAS(saved(), "$");
}

TEST(a_version_1_draft_opens)
{
    test_shell("mkdir home && cp '%s' home", test_source("tests/store/samples/drafts.tsv"));
    edit_as((editor_request){.kind = KIND_ANY});
    press("r Ctrl-S");
    type_text("grid\r");
    ck_assert_str_eq(test_read("grid"), "S....\n#2#9G\n");
}

TEST(damaged_drafts_are_reported_and_left_untouched)
{
    test_shell("mkdir home && echo junk >home/drafts.tsv");
    edit("..\n");
    ASSERT_HAS(shown(), "not backed up");
    press("Space");
    pass_time(1000);
    ck_assert_str_eq(test_read("home/drafts.tsv"), "junk\n");
    ck_assert_str_eq(saved(), "#.\n");
}
