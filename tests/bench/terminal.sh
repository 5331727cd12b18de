#!/usr/bin/env bash
# What crosses the link to an 80x24 xterm-256color, beside freesweep and nudoku if they are installed.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export TERM=xterm-256color LC_ALL=C.UTF-8 HOME=$work PATH=$BUILD:$PATH:/usr/games
unset NO_COLOR XDG_DATA_HOME

# row KIND FIRST-KEYS PROGRAM...
row() {
    local figures
    figures=$(GRIDPLAY_HOME=$(mktemp -d -p .) "$BUILD/tests/bench/link" "$@")
    printf '%s\t%s\n' "${*:3}" "$figures"
}

printf '\nbytes for a cursor move\tmean\tmost\n'
row moves '' gridplay edit new.txt
row moves '' gridplay edit rooms
row moves '' gridplay mines expert
row moves '' gridplay mines --size 10
row moves '' gridplay mines expert --ascii
row moves '' gridplay sokoban level3
for peer in freesweep nudoku; do
    if command -v $peer >/dev/null; then
        row moves '' $peer
    else
        echo "$peer is not installed"
    fi
done

printf '\nbytes in 3 s of idling\n'
row idle '' gridplay
row idle '' gridplay edit rooms
row idle '' gridplay sokoban level3
row idle '' gridplay mines

gridplay maze --style caves --size 512 --seed 1 >caves512.txt
for link in slow mute; do
    printf '\nms from q to the end at 10 KB/s (%s terminal)\n' "${link/slow/answering}"
    row $link '' gridplay path --animate --algo dijkstra
    row $link '' gridplay path caves512.txt --animate --algo dijkstra
done

printf '\nms from a stroke to its first frame, then to its last: median, 90th, most\n'
for style in caves kruskal terrain; do
    gridplay maze --style $style --size 1024 --seed 1 >"${style}1024.txt"
done
# The whole map is in view and the live path is on. No brush here can cut the path.
row strokes 0ae gridplay edit kruskal1024.txt
row strokes 0a3 gridplay edit caves1024.txt
row strokes 0a3 gridplay edit terrain1024.txt
