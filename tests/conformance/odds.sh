#!/bin/bash
# Holds the solver to the counts of layouts in $DATA/mines/answers.tsv, to 12 significant digits.
# Then checks that Simon Tatham's no-guess boards in ids.tsv need none by this solver either.
set -uo pipefail
export LC_ALL=C

odds=$BUILD/tests/conformance/odds
status=0
positions=0
boards=0

complain() {
    echo "odds: $1" >&2
    status=1
}

while read -r name _ _ _ layouts; do
    position=$DATA/mines/$name.mine
    counted=$("$odds" "$position")
    awk -v a="$counted" -v b="$layouts" 'BEGIN { exit !((a / b - 1) ^ 2 < 1e-12 ^ 2) }' ||
        complain "$name has $layouts layouts, not $counted"

    # The chances of all hidden cells must add up to the mines.
    mines=$(awk -F x 'NR == 1 { print $3 + 0 }' "$position")
    "$BUILD/gridplay" mines "$position" --analyze | awk -v mines="$mines" '
        NR > 1 { sum += $3; best += $4 }
        END { exit !((sum - mines) ^ 2 < 0.001 ^ 2 && best == 1) }' ||
        complain "the chances in $name do not add up to $mines mines, with one best cell"
    positions=$((positions + 1))
done < <(tail -n +2 "$DATA/mines/answers.tsv")

while read -r id; do
    left=$(echo "$id" | "$odds" -)
    [ "$left" = 0 ] || complain "proof leaves $left safe cells of $id"
    boards=$((boards + 1))
done < <(grep -oE '[0-9]+x[0-9]+:[0-9]+,[0-9]+,u[0-9a-f]+' "$DATA/mines/ids.tsv")

[ $((positions * boards)) -gt 0 ] || complain "there is nothing to check in $DATA/mines"
[ $status -ne 0 ] || echo "odds: $positions counts agree, and $boards boards are cleared by proof"
exit $status
