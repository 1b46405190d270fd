# Completion for planescope in bash.
_planescope() {
  local words candidate before typed
  # Not COMP_WORDS, which breaks a context's name at each colon.
  # shellcheck disable=SC2162
  read -a words <<<"${COMP_LINE:0:COMP_POINT}."
  words[${#words[@]} - 1]=${words[${#words[@]} - 1]%.}
  typed=${2//\\/}
  before=${words[${#words[@]} - 1]%"$typed"}
  COMPREPLY=()
  while IFS= read -r candidate; do
    COMPREPLY+=("$(printf %q "${candidate#"$before"}")")
  done < <("${words[0]/#\~/$HOME}" completion --of -- "${words[@]:1}" 2>/dev/null)
}
complete -o default -F _planescope planescope
