#!/bin/bash
# Times a push with its deadlock check, in processor milliseconds: on the 1,058-box level of
# too_big.sok, and on yards with as many boxes and ten times as many. The aim is under 10 ms.
set -euo pipefail
export LC_ALL=C

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# yard COLUMNS ROWS: spaced boxes on the left and goals far to the right, which is hard to match.
yard() {
    awk -v side="$1" -v rows="$2" 'BEGIN {
        for (y = -2; y <= 2 * rows; y++) {
            row = ""
            for (x = -2; x <= 3 * side + 1; x++) {
                if (y == -2 || y == 2 * rows || x == -2 || x == 3 * side + 1) cell = "#"
                else if (x == side - side % 2 + 1 && y == rows - rows % 2 + 1) cell = "@"
                else if (y < 0 || y % 2 || x < 0 || x >= 3 * side) cell = " "
                else cell = x >= 2 * side ? "." : x % 2 ? " " : "$"
                row = row cell
            }
            print row
        }
    }'
}

measure() {
    printf '%-14s' "$1"
    "$BUILD/tests/bench/push" "$2" "$3"
}

printf '%-14s%8s%8s%10s%9s%9s%9s%9s\n' level boxes pushes warnings 'open ms' 'mean ms' 'worst ms' 'peak KB'
if [ -f "$DATA/sokoban/formats/too_big.sok" ]; then
    measure too_big.sok "$DATA/sokoban/formats/too_big.sok" 2
else
    echo "push: skipped too_big.sok, which is not in DATA"
fi
yard 26 41 >"$work/usual.xsb"
yard 83 126 >"$work/large.xsb"
measure yard "$work/usual.xsb" 1
measure 'yard x10' "$work/large.xsb" 1
