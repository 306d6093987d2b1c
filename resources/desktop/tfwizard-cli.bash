# shellcheck shell=bash
# Completion for tfwizard-cli. It asks the program, so it knows every command, flag and option.

_tfwizard_cli() {
    local program=$1 word=$2 before=$3 choices=
    if [ "$COMP_CWORD" = 1 ]; then
        choices=$("$program" --help | sed -n 's/^  \([a-z]*\) .*/\1/p')
    elif [[ $word == -* ]]; then
        choices=$("$program" "${COMP_WORDS[1]}" --help | grep -oE '^  (-h, )?--[a-z-]+' | grep -oE -- '--.*')
    elif [ "$before" = --set ] || [ "$before" = --each ]; then
        choices=$("$program" options | sed 's/ .*/=/')
        compopt -o nospace 2>/dev/null
    elif [ "$before" = --profile ] || [[ ${COMP_WORDS[1]} == profile && $COMP_CWORD -gt 2 ]]; then
        choices=$("$program" profile list | sed 's/  .*//')
    elif [ "$COMP_CWORD" = 2 ]; then
        choices=$("$program" "${COMP_WORDS[1]}" --help | sed -n '/^  ACTION/,$ s/^  \(ACTION\)\? *\([a-z]*\).*/\2/p')
    fi
    # Not through compgen, which would expand what a profile's name holds.
    local choice
    COMPREPLY=()
    while IFS= read -r choice; do
        [[ -n $choice && $choice == "$word"* ]] && COMPREPLY+=("$(printf %q "$choice")")
    done <<<"$choices"
    return 0
}

complete -o default -F _tfwizard_cli tfwizard-cli
