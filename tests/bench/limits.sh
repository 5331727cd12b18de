#!/usr/bin/env bash
# How soon input past each limit is refused, under a 1 GiB cap on memory.
set -uo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
export GRIDPLAY_HOME=$work PATH=$BUILD:$PATH

repeat() {
    yes "$1" | head -n "$2"
}

repeat_in_line() {
    repeat "$1" "$2" | tr -d '\n'
}

truncate -s 65M file
repeat "$(repeat_in_line . 4097)" 4096 >wide.txt
repeat "$(repeat_in_line . 4096)" 4097 >tall.txt
printf 'type octile\nheight 99999\nwidth 99999\nmap\n' >header.map
repeat "[$(repeat_in_line 0, 4096)0]," 4096 >rows.json
repeat_in_line 0, 20000000 >flat.json
{ repeat_in_line '[' 33 && printf 0 && repeat_in_line ']' 33; } >nested.json
printf '256#\n#@$.252-#\n256#\n' >wide.sok
printf '999(999(999(999#)))\n#@$.#\n#####\n' >runs.sok
repeat $'#####\n#@$.#\n#####\n' 400004 >many.sok
repeat_in_line ud 5000001 >moves
printf '1001x1001x5\nH\n' >field.mine

status=0
printf 'seconds\tcommand\tmessage\n'
while read -r line; do
    start=$EPOCHREALTIME
    message=$(ulimit -v 1048576 && eval "gridplay $line" 2>&1 >/dev/null </dev/null)
    (($? == 2)) || { message="NOT REFUSED: $message" && status=1; }
    printf '%.3f\t%.40s\t%s\n' "$((${EPOCHREALTIME/./} - ${start/./}))e-6" "$line" "${message#gridplay: }"
done <<END
path file
path /dev/zero
path wide.txt
path tall.txt
path header.map
path rows.json
path flat.json
path nested.json
maze --size 4097
edit --size 4097
sokoban wide.sok --print
sokoban runs.sok --print
sokoban many.sok --list
sokoban level1 --verify - <moves
sokoban level1 --verify '999(999(999(ud)))'
sokoban level1 --verify '$(repeat_in_line '(' 33)u$(repeat_in_line ')' 33)'
mines --size 1001
mines 1001x1001:0,0,u0 --stats
mines field.mine --analyze
END
exit "$status"
