# Sourced after tools.sh.

# scripts/hall leaves this when the release holds the site as it is in the sources.
hall_stamp=target/hall-built

# The hall is a workspace of its own, and its folder has Cargo's settings for it.
hall_cargo() { (cd src/hall && cargo "$@"); }

# macOS has no static C library, and some kinds of Linux keep theirs in another package.
can_link_statically() { [ -f "$(cc -print-file-name=libc.a 2>/dev/null)" ]; }

host_target() { rustc -vV | sed -n 's/^host: //p'; }

built_hall() { echo "target/hall/$(host_target)/release/hall"; }

# A release that carries the last build of the site. It is static where it can be, so that one compile
# does for serving and for packing.
build_hall() (
  step "Compiling the hall of fame, which takes some minutes the first time"
  rm -f "$hall_stamp"
  # Naming the target keeps the flags from the macros, which cannot be static.
  target=$(host_target)
  hall_cargo fetch --quiet --locked --target "$target"
  hide_source_folders
  # The games' crates are outside the hall's workspace, so the compiler is given their whole paths.
  add_rust_flag "--remap-path-prefix=$(pwd -P)/="
  ! can_link_statically || add_rust_flag -Ctarget-feature=+crt-static
  # Cargo would not notice a file that is new to dist/.
  hall_cargo clean --quiet --release --target "$target" --package hall
  hall_cargo build --locked --release --target "$target" --bin hall
)

pack_hall() { node scripts/lib/pack-hall.js "$(built_hall)"; }

# For the end-to-end tests. With the tests' features, so that no library is compiled twice.
build_debug_hall() { hall_cargo build --quiet --locked --bins --tests; }
