#!/usr/bin/env bash
# What real terminals do to a program, and whether it gives them back as it found them.
# shellcheck source=tests/e2e/tmux.bash
. tests/e2e/tmux.bash

is_restored() {
    [[ $(mux display -p '#{alternate_on}#{mouse_any_flag}#{mouse_sgr_flag}#{cursor_flag}') == 0001 ]] &&
        [[ $(stty -a <"$(mux display -p '#{pane_tty}')" | xargs) == *' ixon '*' isig '* ]]
}

walls() {
    keys C-s
    expect Saved
    [[ $(tr -cd '#' <map.txt | wc -c) == "$1" ]] || fail "not $1 walls: $(cat map.txt)"
}

# A burst of clicks in one write, out past column 223; then a report in the old encoding.
start 'LINES=10 COLUMNS=40 gridplay edit map.txt' 300 24
expect 149x19
burst=
for ((column = 1; column < 299; column += 2)); do
    burst+=$(report 0 $column 3 M)$(report 0 $column 3 m)
done
keys -l "$burst"
walls 149
keys -l $'\033[M q%\033[M#q%'
eventually lacks Saved
walls 150

mux resize-window -x 1 -y 1
sleep 0.1
mux resize-window -x 20 -y 5
expect 'too'
mux resize-window -x 300 -y 24
expect 149x19

keys C-z
expect Stopped
eventually is_restored
keys fg Enter
expect 149x19
[[ $(mux display -p '#{mouse_button_flag}#{mouse_sgr_flag}') == 11 ]] || fail 'no mouse after fg'
drag 1 6 9 6
expect '(unsaved)'
walls 155

# Once its draft is dealt with, it is not even woken.
sleeps_soundly() {
    local wakes
    wakes=$(grep ctxt_switches "/proc/$(running)/status")
    sleep 1.2
    [[ $(grep ctxt_switches "/proc/$(running)/status") == "$wakes" ]]
}
eventually sleeps_soundly

for signal in TERM INT QUIT HUP SEGV ABRT; do
    start 'ulimit -c 0; gridplay'
    expect 'Paint a map'
    kill -"$signal" "$(running)"
    eventually is_restored
done

# With SIGHUP ignored, only poll tells that the terminal has gone.
start "trap '' HUP; gridplay"
expect 'Paint a map'
hang_up

start 'TERM=xterm-unheard-of gridplay'
expect '›'
start 'TERM=dumb gridplay'
expect 'cannot move its cursor'
expect '[exit 2]'
start 'TERM=linux gridplay'
expect 'Paint a map'
mux capture-pane -ep | grep -q '8;5;' && fail '256 colours on a terminal that has 8'
start 'TERM=vt100 gridplay'
expect 'Paint a map'
[[ $(mux display -p '#{mouse_any_flag}') == 0 ]] || fail 'mouse modes for a terminal with no mouse'

for locale in C en_ZZ.UTF-8; do
    start "LC_ALL=$locale gridplay"
    expect '> 1 Edit <'
    screen | LC_ALL=C grep -q '[^ -~]' && fail "not ASCII under $locale"
done

for plain in 'NO_COLOR=1 gridplay' 'gridplay --ascii'; do
    start "$plain"
    expect 'Paint a map'
    mux capture-pane -ep | grep -qE $'\033\\[([0-9]+;)*[34][0-8][;m]' && fail "colour in: $plain"
done

start 'gridplay maze --size 9 | gridplay edit -'
expect 9x9
keys q
expect '[exit 0]'
eventually is_restored
passed
