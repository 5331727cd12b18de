#!/usr/bin/env bash
# Installs from the archive with gcc and from a git clone with clang, deletes the sources, and uses
# what was installed.
# shellcheck source=tests/e2e/tmux.bash
. tests/e2e/tmux.bash
unset MAKEFLAGS MAKELEVEL MFLAGS BUILD

make -sC "$CHECKOUT" dist BUILD="$WORK/dist" >/dev/null
tar -xzf dist/gridplay-*.tar.gz
make -sC gridplay-* install CC=gcc CFLAGS=-O0 PREFIX="$WORK/my prefix" >/dev/null
rm -r gridplay-*
PATH="$WORK/my prefix/bin:$PATH"
[[ $(gridplay path) == *cost:* && $(gridplay sokoban --list) == *ok* ]] || fail 'no bundled maps'

# The program in gridplay(3), and each header on its own.
export PKG_CONFIG_PATH="$WORK/my prefix/lib/pkgconfig"
eval "flags=($(pkg-config --cflags --libs gridplay))"
sed -n '/^\.Sh EXAMPLES/,/^\.Ed/p' 'my prefix/share/man/man3/gridplay.3' |
    sed -n '/^#include/,/^}/{s/\\e/\\/g;p;}' >example.c
# shellcheck disable=SC2154 # set by the eval, which undoes pkg-config's quoting
cc -std=c17 -Wall -Wextra -Werror example.c "${flags[@]}" -o example
[[ $(./example) == 'cost 6: 0,0 0,1 1,1 2,1 3,1 4,1 4,0' ]] || fail "the example says: $(./example)"
for header in 'my prefix'/include/gridplay/*.h; do
    echo "#include <gridplay/${header##*/}>" | cc -std=c11 -Wall -Werror "${flags[0]}" -fsyntax-only -xc -
done
nm -g --defined-only 'my prefix/lib/libgridplay.a' | grep ' [A-Z] ' | grep -vi ' gp_' &&
    fail 'the library has names without its prefix'

start ". 'my prefix/share/bash-completion/completions/gridplay'"
expect '[exit 0]'
keys 'gridplay sok' Tab '--opt' Tab p Tab
expect 'gridplay sokoban --optimal pushes'
start 'zsh -f'
keys "fpath+=('$WORK/my prefix/share/zsh/site-functions'); autoload compinit; compinit -uD; echo \$((6*7))!" Enter
expect '42!'
keys 'gridplay pa' Tab '--diag' Tab al Tab
expect 'gridplay path --diagonal always'

if git -C "$CHECKOUT" rev-parse 2>/dev/null; then
    git clone -q "$CHECKOUT" clone
else
    tar -xzf dist/gridplay-*.tar.gz && mv gridplay-* clone
fi
staged=(-sC clone DESTDIR="$WORK/stage" PREFIX=/usr)
make "${staged[@]}" install CC=clang CFLAGS='-O0 -Werror' LDFLAGS=-Wl,-rpath,/from-ldflags >/dev/null
grep -q /from-ldflags stage/usr/bin/gridplay || fail 'LDFLAGS was ignored'
grep -q "$WORK" stage/usr/lib/pkgconfig/gridplay.pc && fail 'DESTDIR is in gridplay.pc'
cp stage/usr/bin/gridplay from-clone
make "${staged[@]}" uninstall
rm -rf clone
[[ -z $(find stage -type f) ]] || fail "uninstall left: $(find stage -type f)"
[[ $(./from-clone sokoban level1 --solve) == *solved* ]] || fail 'the clang build does not run'
passed
