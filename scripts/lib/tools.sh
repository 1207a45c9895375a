# Sourced by every script: moves to the project's root and puts the tools on PATH.
# What scripts/setup installs goes in the user's cache folder, so that a fresh clone reuses it.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

cache=${XDG_CACHE_HOME:-$HOME/.cache}/type-in-arcade
cargo_home=${CARGO_HOME:-$HOME/.cargo}
wasm=wasm32-unknown-unknown
# The command-line tool must be the very version of the crate.
bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
bindgen_root=$cache/wasm-bindgen-$bindgen_version
export PATH="$PWD/node_modules/.bin:$bindgen_root/bin:$cache/toolchain/bin:$cache/crates/bin:$PATH:$cargo_home/bin"
usual_stages="rust wasm build lint scripts hall e2e"
export TRUNK_SKIP_VERSION_CHECK=true

has() { command -v "$1" >/dev/null; }
step() { printf '\n== %s\n' "$*"; }
fail() { printf '%s\n' "$*" >&2; exit 1; }

# Prints the path of the first of these programs that is installed.
first_of() {
  local name
  for name in "$@"; do command -v "$name" && return; done
  return 1
}

add_rust_flag() { CARGO_ENCODED_RUSTFLAGS+=$'\x1f'$1; }

# Panic messages name source files, and would otherwise publish the builder's own folders.
# The crates must have been fetched.
hide_source_folders() {
  local sources
  CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=$(rustc --print sysroot)="
  for sources in "$cargo_home"/registry/src/*/; do add_rust_flag "--remap-path-prefix=$sources="; done
  export CARGO_ENCODED_RUSTFLAGS
}
