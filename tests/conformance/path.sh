#!/bin/bash
# Holds the searches to every length in the Moving AI scenarios of $DATA/path, and to the costs in
# $DATA/arrays/ANSWERS.txt. A* takes one query in $EVERY of the longer files; EVERY=1 takes all.
set -uo pipefail

gridplay=$BUILD/gridplay
every=${EVERY:-16}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
status=0

complain() {
    echo "path: $1" >&2
    status=1
}

count_queries() {
    grep -c '^[0-9]' "$1"
}

# The lengths are compared here, so that this does not rest on the program's own count.
check_scenario() {
    local map=$1 scenario=$2 algorithm=$3 matched
    "$gridplay" path "$map" --scen "$scenario" --algo "$algorithm" >"$work/rows" 2>"$work/log" ||
        complain "$algorithm on $map: $(cat "$work/log")"
    matched=$(awk 'NR == FNR { if (/^[0-9]/) wanted[++count] = $9 + 0; next }
                   FNR > 1 && ($5 - wanted[$1]) ^ 2 <= 0.01 ^ 2 { matched++ }
                   END { print matched + 0 }' "$scenario" "$work/rows")
    [ "$matched" -eq "$(count_queries "$scenario")" ] ||
        complain "$algorithm matches only $matched lengths on $map"
    total=$((total + matched))
}

check_algorithm() {
    local algorithm=$1 work=$work/$1 total=0 scenario
    mkdir "$work"
    for map in "$DATA"/path/*.map; do
        scenario=$map.scen
        if [ "$algorithm" = astar ] && [ "$(count_queries "$scenario")" -gt 1000 ]; then
            awk -v every="$every" 'NR == 1 || NR % every == 0' "$scenario" >"$work/sample.scen"
            scenario=$work/sample.scen
        fi
        check_scenario "$map" "$scenario" "$algorithm"
    done
    echo "path: $algorithm matches $total lengths"
    return $status
}

# This one takes as long as the other two together.
check_algorithm jps &
check_algorithm subgoal
check_algorithm astar
wait $! || status=1

# This file has blocked ends and lengths from other rules: every query must still get its row.
quirky=$DATA/path/quirks/battleground.map
"$gridplay" path "$quirky" --scen "$quirky.scen" --algo jps >"$work/rows" 2>"$work/log"
if [ $? -ne 1 ] || ! grep -q '^mismatches: [1-9]' "$work/log" ||
    [ "$(count_queries "$work/rows")" -ne "$(count_queries "$quirky.scen")" ]; then
    complain "the mismatches of $quirky are not reported"
fi

while read -r name goal cost; do
    for algorithm in bfs dijkstra astar idastar jps subgoal; do
        "$gridplay" path "$DATA/arrays/$name" --from 0,0 --to "$goal" --algo $algorithm >"$work/rows"
        grep -qx "cost: $cost.0000" "$work/rows" || complain "$algorithm on $name to $goal is not $cost"
    done
done <<END
browser_100x100.json 99,99 230
browser_100x100.json 20,17 381
browser_after_search.json 99,99 230
browser_after_search.json 20,17 381
table_10x10.json 9,9 36
END

[ $status -ne 0 ] || echo "path: the number arrays have their known costs"
exit $status
