# Sourced after tools.sh.

. scripts/lib/install.sh

# `trunk build`. Trunk downloads any helper that is not on PATH, and only if it cannot do we install one.
trunk_build() {
  local log=target/trunk.log
  mkdir -p target
  trunk build "$@" 2>&1 | tee "$log" && return
  grep -Eq 'failed downloading release archive|Could not extract files' "$log" || return 1
  step "Trunk could not download its helpers"
  need_wasm_bindgen wasm-bindgen
  [ "${1:-}" != --release ] || need_wasm_opt
  trunk build "$@"
}
