#compdef planescope
# Completion for planescope in zsh, from fpath or sourced after compinit.
_planescope() {
  local -a candidates
  candidates=(${(f)"$(${~words[1]} completion --of -- "${(@Q)words[2,CURRENT-1]}" "${(Q)PREFIX}" 2>/dev/null)"})
  if (( $#candidates )); then compadd -a candidates; else compset -P '--*='; _files; fi
}
if [[ $funcstack[1] == _planescope ]]; then _planescope "$@"; else compdef _planescope planescope; fi
