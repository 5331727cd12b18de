#!/bin/bash
# Holds the level readers to what $DATA/sokoban/SOURCES.txt says of each file, replays the saved
# games, and checks that no bundled level is a published one. CAVEPACKER is the folder of Debian's
# cavepacker-data.
set -uo pipefail
export LC_ALL=C

gridplay=$BUILD/gridplay
ask=$BUILD/tests/conformance/sokoban_levels
cavepacker=${CAVEPACKER:-/usr/share/games/cavepacker/maps}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
status=0

complain() {
    echo "sokoban: $1" >&2
    status=1
}

expect() {
    [ "$2" = "$3" ] || complain "$1: expected \"$3\", got \"$2\""
}

# Prints the count of levels, the largest size and box count, and the numbers of the broken ones.
summarize() {
    "$gridplay" sokoban "$1" --list 2>/dev/null | awk -F '\t' '
        NR > 1 { count++; if ($5 != "ok") broken = broken "@" $1
                 if ($2 > width) width = $2; if ($3 > height) height = $3
                 if ($4 > boxes) boxes = $4 }
        END { printf "%d %dx%d %d %s\n", count, width, height, boxes, broken }'
}

# One line for each file: its path, levels, largest size, and the games that it solves.
read_sources() {
    awk 'function flush() { if (levels != "") print file, levels, size, solved }
         /^[a-z]+\// { flush(); file = $1; levels = ""; size = "-"; solved = 0 }
         $1 == "levels:" { levels = $NF }
         $1 == "features:" { size = $3; sub(/,/, "", size)
                             if (match($0, /moves:solved=[0-9]+/))
                                 solved = substr($0, RSTART + 13, RLENGTH - 13) }
         END { flush() }' "$DATA/sokoban/SOURCES.txt"
}

files=0
solutions=0
while read -r file levels size solved; do
    path=$DATA/sokoban/$file
    broken=
    case $file in
    # SOURCES.txt comes from a reader that ends a board at any row that does not end in a wall. That
    # cuts the one level of Skin_testlevel.sok, which has a goal and a box outside, into three.
    */Skin_testlevel.sok) levels=1 size=20x21 ;;
    # It says that this count depends on the reader. The file has twelve boards, one of them open.
    */Parsing.sok) levels=12 broken=@10 ;;
    */Interior_empty_rows.sok) size=7x12 broken=@5 ;;
    # The twelfth row is an empty one under the last wall, which is not part of the board.
    */Fly.slc) size=15x11 ;;
    */Sharpen.slc) broken=@133 ;;
    */email_quotes_test.sok) size=9x8 solved=2 ;;
    esac
    read -r count largest _ failing < <(summarize "$path")
    expect "$file, levels" "$count" "$levels"
    expect "$file, largest size" "$largest" "$size"
    expect "$file, broken levels" "$failing" "$broken"
    files=$((files + 1))
    [ "$levels" -gt 0 ] || continue
    expect "$file, solutions" "$("$ask" games "$path" | cut -d ' ' -f 1)" "solved=$solved"
    solutions=$((solutions + solved))
    "$ask" rewrite "$path" || complain "$file changes when it is written and read again"
    "$ask" shapes "$path" >>"$work/published"
done < <(read_sources)
[ "$files" -gt 0 ] || complain "SOURCES.txt names no file"
expect Original_and_Extra.sok "$("$ask" games "$DATA/sokoban/formats/Original_and_Extra.sok")" \
    "solved=193 partial=3 illegal=0 refused=0"
echo "sokoban: read $files files and replayed their $solutions solutions"

microban=$("$ask" shapes "$DATA/sokoban/sets/Microban_155.xsb")
for copy in microban_title_after.xsb microban.slc; do
    expect "$copy, boards" "$("$ask" shapes "$DATA/sokoban/formats/$copy")" "$microban"
done
for copy in sets/Microban_155.xsb formats/microban_title_after.xsb; do
    expect "$copy, titles that are not the level's number" "$("$gridplay" sokoban \
        "$DATA/sokoban/$copy" --list | awk -F '\t' 'NR > 1 && $1 != $6 + 0')" ""
done
for array in "$DATA"/arrays/*_box*.txt; do
    "$ask" shapes "$array" >>"$work/published" || complain "cannot read $array"
done

if [ -d "$cavepacker" ]; then
    expect "$cavepacker, levels" "$(summarize "$cavepacker" | cut -d ' ' -f 1)" 1015
    expect "$cavepacker, games" "$("$ask" games "$cavepacker")" \
        "solved=1011 partial=0 illegal=0 refused=0"
    "$ask" rewrite "$cavepacker" || complain "$cavepacker changes when written and read again"
    "$ask" shapes "$cavepacker" >>"$work/published"
    echo "sokoban: read cavepacker's 1015 levels and replayed their 1011 solutions"
else
    echo "sokoban: there is no $cavepacker, so its levels are skipped"
fi

# A level given a quarter turn must be recognised, or the check after it proves nothing.
"$gridplay" sokoban level3 --print | awk '
    { for (x = 1; x <= 40; x++) column[x] = column[x] sprintf("%1s", substr($0, x, 1)) }
    END { for (x = 40; x >= 1; x--) print column[x] }' >"$work/turned.xsb"
"$ask" shapes >"$work/bundled"
expect "level3 turned" "$("$ask" shapes "$work/turned.xsb")" "$(sed -n 3p "$work/bundled")"
expect "bundled levels that repeat" "$(sort "$work/bundled" | uniq -d)" ""
expect "bundled levels that are published" "$(grep -nFf "$work/published" "$work/bundled")" ""
echo "sokoban: compared $(wc -l <"$work/bundled") bundled levels with" \
    "$(sort -u "$work/published" | wc -l) published rooms, turned and mirrored"
exit "$status"
