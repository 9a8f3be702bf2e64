# Shared functions of the scripts in this directory, which call them from the project root. Each ensure_* function
# finds a tool, installs it outside the checkout if it is missing, or exits with an error.

cache_directory=${XDG_CACHE_HOME:-$HOME/.cache}/isozoo
library_directory=

# Usage: exit_with_error MESSAGE...
exit_with_error() {
  echo "error: $*" >&2
  exit 1
}

# Succeeds if COMMAND is on PATH.
# Usage: has_command COMMAND
has_command() { command -v "$1" >/dev/null; }

ensure_cargo() {
  has_command cargo || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  has_command cargo || exit_with_error "cargo is not on PATH: install Rust 1.100 or later with rustup"
}

ensure_rust_linters() {
  cargo fmt --version &>/dev/null || rustup component add rustfmt
  cargo clippy --version &>/dev/null || rustup component add clippy
}

# Builds the core's shared library, and sets $library_directory to the directory that contains it.
# Usage: ensure_library debug|release|mobile
ensure_library() {
  local cargo_profile=${1/debug/dev}
  library_directory=$(cargo xtask build-library "$cargo_profile")
}

# Installs conda-forge packages into $cache_directory/ENVIRONMENT, and sets $conda_prefix to that directory.
# Usage: ensure_conda_packages ENVIRONMENT PACKAGE...
ensure_conda_packages() {
  local packages=("${@:2}")
  conda_prefix=$cache_directory/$1
  [ ! -e "$conda_prefix/.done" ] || return 0
  has_command micromamba || exit_with_error "cannot install ${packages[*]}: micromamba is not on PATH"
  rm -rf "$conda_prefix"
  micromamba create -y -q -p "$conda_prefix" -c conda-forge "${packages[@]}"
  touch "$conda_prefix/.done"
}

# Adds conda-forge's package COMMAND to PATH, unless that command is already there.
# Usage: ensure_conda_command COMMAND
ensure_conda_command() {
  has_command "$1" && return
  ensure_conda_packages "$1" "$1"
  PATH=$PATH:$conda_prefix/bin
}

# Usage: run_as_root COMMAND [ARGUMENT...]
run_as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Usage: ensure_debian_packages PACKAGE...
ensure_debian_packages() {
  dpkg -s "$@" &>/dev/null && return
  has_command apt-get || exit_with_error "cannot install the Debian packages $*: apt-get is not on PATH"
  run_as_root apt-get update -qq
  run_as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# Succeeds if the default Rust toolchain has the standard library for TARGET.
# Usage: has_rust_target TARGET
has_rust_target() { [ -d "$(rustc --print target-libdir --target "$1")" ]; }

# Selects the compiler for run_cross_cargo: the default toolchain if it has TARGET, otherwise the newest version that
# conda-forge packages for TARGET.
# Usage: ensure_rust_target TARGET
ensure_rust_target() {
  local target=$1
  cross_cargo_command=(cargo)
  has_rust_target "$target" && return

  local rust_version=1.94.0
  [[ $target != *-android ]] || rust_version=1.93.1
  ensure_conda_packages "rust-$rust_version-$target" "rust=$rust_version" "rust-std-$target=$rust_version"
  # parking_lot uses these library features. They are stable from Rust 1.95, and feature-gated in these compilers.
  local stabilized_features=atomic_try_update,cfg_select,ptr_as_ref_unchecked
  cross_cargo_command=(
    env "RUSTC=$conda_prefix/bin/rustc" RUSTC_BOOTSTRAP=1 "RUSTFLAGS=-Zcrate-attr=feature($stabilized_features)"
    "$conda_prefix/bin/cargo"
  )
}

# Runs a Cargo subcommand for TARGET on the core as the apps ship it, unoptimized. Call ensure_rust_target first.
# All targets share target/cross, so that each compiler builds the procedural macros once.
# Usage: run_cross_cargo TARGET SUBCOMMAND [CARGO_OPTION...]
run_cross_cargo() {
  CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0 \
    "${cross_cargo_command[@]}" "$2" --target "$1" --target-dir target/cross \
    --locked --no-default-features --ignore-rust-version "${@:3}"
}

# Finds or installs Swift 6 for run_swift_tool.
ensure_swift() {
  if has_command swift && [[ $(swift --version 2>&1) =~ Swift\ version\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= 6)); then
    swift_launcher="env"
    return
  fi
  local swift_prefix=${ISOZOO_SWIFT_PREFIX:-/opt/swift-trixie}
  swift_launcher=$swift_prefix/bin/in-swift
  if [ ! -x "$swift_launcher" ] || ! has_command bwrap; then
    has_command apt-get || exit_with_error "swift is not on PATH, or is older than version 6: install Swift 6"
    run_as_root scripts/setup-swift.sh "$swift_prefix"
  fi
}

# Runs a program of the Swift toolchain, such as swift or swiftc. Call ensure_swift first.
# Usage: run_swift_tool PROGRAM [ARGUMENT...]
run_swift_tool() { "$swift_launcher" "$@"; }

# Runs SwiftPM on bindings/swift, linked against the shared library in $library_directory. SwiftPM does not relink
# when a static library changes, so linking statically could run a stale core.
# Usage: run_swift_bindings test|run [SWIFTPM_OPTION...]
run_swift_bindings() {
  run_swift_tool swift "$1" --package-path bindings/swift -Xswiftc -warnings-as-errors \
    -Xlinker "-L$library_directory" -Xlinker -rpath -Xlinker "$library_directory" "${@:2}"
}
