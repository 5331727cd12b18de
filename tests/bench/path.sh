#!/bin/bash
# Times the path searches against Warthog's on the Moving AI maps in $DATA/path, then measures
# time and memory on large maps. WARTHOG is the warthog-jps program. Its A* is in a second
# program, which is looked for where the same build leaves it, or at WARTHOG_ASTAR.
set -euo pipefail
export LC_ALL=C

every=${EVERY:-20}  # takes one query in this many, where a map has over 200
rounds=${ROUNDS:-3} # each query counts at its fastest, which leaves out interruptions
gridplay=$BUILD/gridplay
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Each of these prints the microseconds that each query of the sample took.
ours() {
    "$gridplay" path "$1" --scen "$work/sample.scen" --algo "$2" 2>"$work/$2.log" |
        awk 'NR > 1 { print $7 }' || { cat "$work/$2.log" >&2 && false; }
}

theirs() {
    "$3" --alg "$2" --scen "$work/sample.scen" --map "$1" 2>/dev/null |
        awk '$1 == "id" { for (i = 1; i <= NF; i++) if ($i == "nanos") at = i; next }
             at { print $at / 1000 }'
}

mean_of_fastest() {
    awk '!(FNR in best) || $1 < best[FNR] { best[FNR] = $1 }
         END { for (query in best) { sum += best[query]; count++ }; printf "%f ", sum / count }' "$@"
}

measure_map() {
    local stride=$(($(wc -l <"$1.scen") > 200 ? every : 1))
    awk -v every="$stride" 'NR == 1 || (NF > 1 && NR % every == 0)' "$1.scen" >"$work/sample.scen"
    for round in $(seq "$rounds"); do
        theirs "$1" astar "$astar_peer" >"$work/peer-astar.$round"
        ours "$1" astar >"$work/our-astar.$round"
        theirs "$1" jps2 "$WARTHOG" >"$work/peer-jps2.$round"
        ours "$1" jps >"$work/our-jps.$round"
        ours "$1" subgoal >"$work/our-subgoal.$round"
    done
    printf '%s ' "$(basename "$1" .map)"
    for name in peer-astar our-astar peer-jps2 our-jps our-subgoal; do
        mean_of_fastest "$work/$name".*
    done
    sed -n 's/^preprocessing: //p' "$work/subgoal.log"
}

compare_with_peer() {
    astar_peer=${WARTHOG_ASTAR:-$(dirname "$WARTHOG")/extern/warthog-core/warthog}
    for needed in "$WARTHOG" "$astar_peer" "$DATA/path"; do
        [ -e "$needed" ] || { echo "path: there is no $needed" >&2 && exit 2; }
    done
    echo "Mean microseconds a query, on one query in $every, and times as fast as Warthog"
    for map in "$DATA"/path/*.map; do
        measure_map "$map"
    done | awk '
        BEGIN { printf "%-16s%9s%9s%7s%9s%9s%7s%9s%7s%8s\n", "map", "W astar", "astar", "ratio",
                       "W jps2", "jps", "ratio", "subgoal", "ratio", "prep s" }
        { printf "%-16s%9.1f%9.1f%7.2f%9.1f%9.1f%7.2f%9.1f%7.2f%8.3f\n",
                 $1, $2, $3, $2 / $3, $4, $5, $4 / $5, $6, $4 / $6, $7
          astar += log($2 / $3); jps += log($4 / $5); subgoal += log($4 / $6) }
        END { if (NR) printf "%-16s%25.2f%25.2f%16.2f\n", "geometric mean",
                             exp(astar / NR), exp(jps / NR), exp(subgoal / NR) }'
}

if [ -n "${WARTHOG:-}" ]; then
    compare_with_peer
else
    echo "path: WARTHOG is not set, so the comparison with it is skipped"
fi

# Open ground with the goal shut in is the worst case for memory: every cell is visited.
shut_in_map() {
    awk -v side="$1" 'BEGIN {
        for (x = 3; x <= side; x++) row = row "."
        for (y = 3; y <= side; y++) print row ".."
        print row "##"; print row "#G" }'
}

measure_size() {
    if [ "$1" = shut-in ]; then
        shut_in_map "$2"
    else
        "$gridplay" maze --style "$1" --size "$2" --seed 1
    fi >"$work/map"
    /usr/bin/time -q -f '%U %S %M' -o "$work/used" \
        "$gridplay" path "$work/map" --diagonal no-corners >"$work/out" || [ $? -eq 1 ]
    awk -v name="$1" -v side="$2" -v expanded="$(sed -n 's/^expanded: //p' "$work/out")" \
        '{ printf "%-16s%10d%10d%10.2f%10.0f\n", name, side, expanded, $1 + $2, $3 * 1024 / 1e6 }' \
        "$work/used"
}

printf '\nMilliseconds to search again after a stroke on a 1024x1024 map\n'
"$BUILD/tests/bench/path_live"

[ -x /usr/bin/time ] || { echo "path: memory is skipped, as it needs GNU time" && exit; }
printf '\nLoading a map and running astar; the larger has ten times the cells\n'
printf '%-16s%10s%10s%10s%10s\n' map side expanded seconds MB
for style in shut-in backtracker terrain; do
    measure_size $style 1295
    measure_size $style 4096
done
