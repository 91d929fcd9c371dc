#compdef warpseal
# Completion that asks the program itself, so it cannot fall behind.
local -a choices
if (( CURRENT == 2 )); then
  choices=(${(f)"$($words[1] --help | sed -n 's/^  \([a-z][a-z]*\)  *\(.*\)/\1:\2/p')"})
  _describe command choices
elif [[ $PREFIX == -* ]]; then
  choices=(${(f)"$($words[1] $words[2] --help 2>/dev/null | sed -nE 's/^  (-.,)?(--[a-z0-9-]+).*/\2/p')"})
  compadd -a choices
else
  _files
fi
