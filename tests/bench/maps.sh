#!/bin/bash
# How loading, generating and watching scale: at 512x512, at ten times that area, and at the limit.
set -euo pipefail

costs=$BUILD/tests/bench/map_costs
sides=(512 1620 4096)
file=$(mktemp)
trap 'rm -f "$file"' EXIT

load() {
    "$costs" write "$1" "$2" >"$file"
    "$costs" load "$file"
}

# table TITLE 'FORMAT OF ONE RESULT' JOB NAME...
table() {
    local title=$1 cell=$2 job=$3 name side
    shift 3
    printf '\n%-28s' "$title"
    printf '%20s' "${sides[@]}"
    for name in "$@"; do
        printf '\n%-28s' "$name"
        for side in "${sides[@]}"; do
            if [[ $job == load ]]; then
                load "$name" "$side"
            else
                "$costs" "$job" "$name" "$side"
            fi | awk -v format="$cell" -v scale="$([[ $job == watch ]] && echo 1000 || echo 1)" \
                '{ printf format, $1 * 1000, $2 * scale }'
        done
    done
    echo
}

table 'load: time, peak memory' '%10.1f ms %3d MB' load text movingai rows flat
table 'generate: time, peak memory' '%10.1f ms %3d MB' generate \
    backtracker prim kruskal wilson division caves rooms terrain
table 'watch: mean, longest frame' '%9.1f ms %4d ms' watch astar dijkstra jps subgoal
