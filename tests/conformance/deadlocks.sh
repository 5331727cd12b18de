#!/bin/bash
# Shows that the game gives no false warning: along published solutions, and on levels that were
# made to trip deadlock tests. CAVEPACKER is the folder of Debian's cavepacker-data.
set -uo pipefail

cavepacker=${CAVEPACKER:-/usr/share/games/cavepacker/maps}
status=0

# check MODE LEVELS [HOW THE REPORT STARTS]
check() {
    local report
    report=$("$BUILD/tests/conformance/deadlocks" "$1" "$2") || status=1
    [[ $report == "${3:-}"* ]] || status=1
    echo "deadlocks: $2: $report"
}

if [ -d "$cavepacker" ]; then
    check solutions "$cavepacker" '1011 solutions'
else
    echo "deadlocks: skipped $cavepacker, which cavepacker-data installs"
fi
check solutions "$DATA/sokoban/formats/Original_and_Extra.sok" '193 solutions'
for file in "$DATA"/sokoban/deadlocks/*.sok; do
    check pushes "$file"
done
exit "$status"
