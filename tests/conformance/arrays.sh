#!/bin/bash
# Checks each cost that $DATA/arrays/ANSWERS.txt gives for a path map kept as a number array.
set -euo pipefail

checked=0
answers=
while read -r file text; do
    # "The same costs" are those of the line before.
    if [[ $text != *'the same costs'* ]]; then
        answers=$(grep -oE '[0-9]+,[0-9]+ to [0-9]+,[0-9]+ costs [0-9]+' <<<"$text" || true)
    fi
    [[ -n $answers ]] || continue
    while read -r from _ to _ cost; do
        found=$("$BUILD/gridplay" path "$DATA/arrays/$file" --from "$from" --to "$to" |
            sed -n 's/^cost: //p' || true)
        if [[ $found != "$cost.0000" ]]; then
            echo "arrays: $file from $from to $to costs ${found:-nothing}, not $cost" >&2
            exit 1
        fi
        checked=$((checked + 1))
    done <<<"$answers"
done <"$DATA/arrays/ANSWERS.txt"

if ((checked == 0)); then
    echo "arrays: no answers found in $DATA/arrays" >&2
    exit 1
fi
echo "arrays: all $checked costs match"
