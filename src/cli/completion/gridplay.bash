# bash completion for gridplay. The program knows its own words, and says whether files fit too.
_gridplay() {
    local words
    COMPREPLY=()
    if words=$(gridplay --complete "${COMP_WORDS[@]:1:COMP_CWORD}"); then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -- "${COMP_WORDS[COMP_CWORD]}")
    fi
    if [[ -n $words ]]; then
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY <<<"$words"
    fi
}
complete -F _gridplay gridplay
