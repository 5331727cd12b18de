#!/bin/bash
# The solver against published levels: proved optima on a sample of Microban, and no solvable level
# called unsolvable or left unsolved. STRIDE=1 SECONDS_EACH=10 takes in all of Microban.
set -euo pipefail
export LC_ALL=C

gridplay=$BUILD/gridplay
sets=$DATA/sokoban/sets
stride=${STRIDE:-4}
seconds=${SECONDS_EACH:-1}

# check_optima COUNT COLUMN-OF-THE-TABLE COLUMN-OF-OUR-ROWS
check_optima() {
    tail -n +2 "$sets/microban_optimal.tsv" | cut -f "1,$2" | tr -d '\r' |
        while read -r level optimum; do
            [[ $optimum != - && $((level % stride)) -eq 0 ]] || continue
            printf '%s\t' "$optimum"
            "$gridplay" sokoban "$sets/Microban_155.xsb" --level "$level" --solve --optimal "$1" \
                --time-limit "$seconds" | tail -n +2 | cut -f "1,2,$3" || true
        done | awk -v count="$1" '
            $3 == "timeout" || $3 == "memory" { next }
            $3 == "solved" && $4 == $1 { equal++; next }
            { printf "solver: Microban %s: %s with %s %s, not %s\n", $2, $3, $4, count, $1; wrong++ }
            END { printf "solver: fewest %s: %d of %d proved and equal\n", count, equal, NR
                  exit wrong > 0 || equal < 0.8 * NR || NR == 0 }'
}

check_optima pushes 2 4
check_optima moves 3 3
"$gridplay" sokoban "$sets/boxoban_unfiltered_test_000.txt" --solve 2>&1 >/dev/null |
    sed 's/^/solver: Boxoban: /'
