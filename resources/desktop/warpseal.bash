# shellcheck shell=bash
# Completion that asks the program itself, so it cannot fall behind.
_warpseal() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} help choices=
  if ((COMP_CWORD == 1)); then
    choices="--help --version $("$1" --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')"
  else
    help=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
    if [[ $word == -* ]]; then
      choices=$(grep -oE '^  (-.,)?--[a-z0-9-]+' <<<"$help" | grep -oE -- '--.*')
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
      choices=$(sed -n "s/^  $previous \([a-z][a-z|,]*\).*/\1/p" <<<"$help" | tr '|,' '  ')
    fi
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _warpseal warpseal
