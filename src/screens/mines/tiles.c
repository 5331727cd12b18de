#include "screens/mines/tiles.h"

/* No tile is bold or reversed where there is colour: switching those costs more bytes than the
 * rest of a cursor move. For the same reason the inks of numbers are among the first sixteen, and
 * the papers of hidden cells have two digits. */

static const hue HIDDEN_PAPER[] = {HUE(67, BASIC_BLUE), HUE(74, BASIC_BLUE)};
static const hue OPEN_PAPER[] = {HUE(234, BASIC_BLACK), HUE(235, BASIC_BLACK)};

enum {
    HUE_FLAG = HUE(160, BASIC_RED),
    HUE_SAFE = HUE(41, BASIC_GREEN),
    HUE_PROOF = HUE(230, BASIC_WHITE),
    HUE_DOUBT = HUE(213, BASIC_MAGENTA),
    HUE_SOOT = HUE(239, BASIC_WHITE)
};

static const hue NUMBER_INK[] = {
    HUE(0, BASIC_BLACK), HUE(6, BASIC_CYAN),     HUE(2, BASIC_GREEN),
    HUE(9, BASIC_RED),   HUE(13, BASIC_MAGENTA), HUE(3, BASIC_YELLOW),
    HUE(14, BASIC_CYAN), HUE(15, BASIC_WHITE),   HUE(7, BASIC_WHITE),
};

static const look NUMBERS[] = {
    {.plain = {"  "}}, {.plain = {" 1"}}, {.plain = {" 2"}}, {.plain = {" 3"}}, {.plain = {" 4"}},
    {.plain = {" 5"}}, {.plain = {" 6"}}, {.plain = {" 7"}}, {.plain = {" 8"}},
};

/* The cells of a proof are dark on light among light on dark or, with no colour, underlined. */
#define PROOF(symbol)                                                                              \
    {                                                                                              \
        .rich = {" " symbol}, .plain = { "_" symbol }                                              \
    }
static const look PROOFS[] = {PROOF("0"), PROOF("1"), PROOF("2"), PROOF("3"), PROOF("4"),
                              PROOF("5"), PROOF("6"), PROOF("7"), PROOF("8")};

/* Shades set hidden cells apart where there are 256 colours, and outlines everywhere else. The dot
 * takes two bytes, so at 4x2 it keeps off the row that the cursor marks. */
static const look SHADED = {.rich = {" ·", "\n  ·"}, .plain = {" ."}};
static const look OUTLINED = {
    .rich = {"[]", "╭──╮\n╰──╯", "╭────╮\n│    │\n╰────╯"},
    .plain = {"[]", ".--.\n'--'", ".----.\n|    |\n'----'"},
};

static const look FLAG = {
    .rich = {" ⚑", " │▶\n ┴", "  ▗▄▖\n  ▐█▀▘\n ▗▟▄"},
    .plain = {" F", " |>\n |", "  |>\n  |\n _|_"},
};
static const look MINE = {.rich = {" ●", "▗▟▙▖\n▝▜▛▘", " ▗▄▄▞\n ████\n ▝▀▀▘"},
                          .plain = {" *", " **\n **", " \\||/\n -**-\n /||\\"}};
static const look FATAL = {.rich = {"><", "▚▟▙▞\n▞▜▛▚", "▝▖▟▙▗▘\n╺████╸\n▗▘▜▛▝▖"}, .plain = {"@@"}};
static const look WRONG_FLAG = {.plain = {" X"}};
static const look START = {.plain = {"go"}};
static const look SAFE = {.plain = {"ok"}};
static const look DANGER = {.plain = {"!!", " !!", "\n  !!"}};
static const look GUESS = {.plain = {"??", " ??", "\n  ??"}};
static const look KNOWN_MINE = {.rich = {" ●"}, .plain = {"_*"}};
static const look COVERED = {.plain = {"  "}};

/* Without colour, neighbouring pairs of digits would run together, so the smallest tile gives
 * tenths. */
#define CHANCE(tens, ones)                                                                         \
    {                                                                                              \
        .rich = {#tens #ones, " " #tens #ones "%", "\n  " #tens #ones "%"},                        \
        .plain = {"." #tens, " " #tens #ones "%", "\n  " #tens #ones "%"},                         \
    }
#define DECADE(tens)                                                                               \
    CHANCE(tens, 0), CHANCE(tens, 1), CHANCE(tens, 2), CHANCE(tens, 3), CHANCE(tens, 4),           \
        CHANCE(tens, 5), CHANCE(tens, 6), CHANCE(tens, 7), CHANCE(tens, 8), CHANCE(tens, 9)
static const look CHANCES[] = {DECADE(0), DECADE(1), DECADE(2), DECADE(3), DECADE(4),
                               DECADE(5), DECADE(6), DECADE(7), DECADE(8), DECADE(9)};

static const tile FACES[] = {
    [FACE_FLAG] = {&FLAG, {HUE_FLAG, HUE(153, BASIC_WHITE), 0}, 0, 0},
    [FACE_START] = {&START, {HUE_BLACK, HUE_SAFE, 0}, 0, 2},
    [FACE_MINE] = {&MINE, {HUE_BLACK, HUE(250, BASIC_WHITE), 0}, 0, 0},
    [FACE_FATAL] = {&FATAL, {HUE(226, BASIC_WHITE), HUE(196, BASIC_RED), MARK_STANDOUT}, 0, 3},
    [FACE_WRONG_FLAG] = {&WRONG_FLAG, {HUE_BLACK, HUE_DOUBT, 0}, 0, 1},
    [FACE_SAFE] = {&SAFE, {HUE_BLACK, HUE_SAFE, 0}, 0, 2},
    [FACE_DANGER] = {&DANGER, {HUE_WHITE, HUE(88, BASIC_RED), 0}, 0, 0},
    [FACE_GUESS] = {&GUESS, {HUE_BLACK, HUE_DOUBT, 0}, 0, 2},
    [FACE_KNOWN_MINE] = {&KNOWN_MINE, {HUE_FLAG, HUE_PROOF, 0}, 0, 1},
};

static int shade_of(spot cell)
{
    return (cell.x + cell.y) % 2;
}

/* Reverse video would hide the cursor. */
static uint8_t emphasis(theme terminal)
{
    return terminal.colors == 0 ? MARK_BOLD | MARK_UNDERLINE : 0;
}

tile mines_tile(theme terminal, spot cell, mines_face face)
{
    if (face == FACE_HIDDEN) {
        const style pen = {HUE(4, BASIC_CYAN), HIDDEN_PAPER[shade_of(cell)], 0};
        return (tile){terminal.colors >= 256 ? &SHADED : &OUTLINED, pen, HIDDEN_PAPER[0], 0};
    }
    if (face == FACE_COVERED) {
        return (tile){&COVERED, {HUE_SOOT, OPEN_PAPER[shade_of(cell)], 0}, OPEN_PAPER[0], 0};
    }
    tile plain = FACES[face];
    plain.style.marks |= face == FACE_KNOWN_MINE ? emphasis(terminal) : 0;
    return plain;
}

tile mines_tile_number(spot cell, int number)
{
    const style pen = {NUMBER_INK[number], OPEN_PAPER[shade_of(cell)], 0};
    return (tile){&NUMBERS[number], pen, OPEN_PAPER[0], 0};
}

tile mines_tile_proof(theme terminal, int number)
{
    return (tile){&PROOFS[number], {HUE_BLACK, HUE_PROOF, emphasis(terminal)}, 0, 1};
}

tile mines_tile_chance(theme terminal, spot cell, double chance, bool on_frontier)
{
    static const hue FAINT_INK[] = {HUE(152, BASIC_WHITE), HUE(24, BASIC_CYAN)};
    /* Warmer as the risk rises, by thirds. */
    static const hue PAPERS[][2] = {
        {HUE(153, BASIC_CYAN), HUE(195, BASIC_WHITE)},
        {HUE(180, BASIC_CYAN), HUE(223, BASIC_WHITE)},
        {HUE(174, BASIC_CYAN), HUE(217, BASIC_WHITE)},
    };
    if (chance <= 0 || chance >= 1) {
        tile certain = FACES[chance <= 0 ? FACE_SAFE : FACE_DANGER];
        certain.style.marks |= emphasis(terminal);
        return certain;
    }
    const int percent = mines_percent(chance);
    const int shade = shade_of(cell);
    const hue *paper = on_frontier ? PAPERS[percent * 3 / 100] : HIDDEN_PAPER;
    const style pen = on_frontier ? (style){HUE_BLACK, paper[shade], emphasis(terminal)}
                                  : (style){FAINT_INK[shade], paper[shade], 0};
    return (tile){&CHANCES[percent], pen, paper[0], 0};
}
