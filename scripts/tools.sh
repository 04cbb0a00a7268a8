# Sourced by the other scripts. Each `need_*` finds a tool, installs it, or says what to install.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache=$HOME/.cache
[ "$(uname)" = Darwin ] && cache=$HOME/Library/Caches
cache=${XDG_CACHE_HOME:-$cache}/snake
bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
bindgen=$cache/wasm-bindgen-$bindgen_version
PATH=$cache/rust/bin:$cache/node/bin:$cache/cargo/bin:$bindgen/bin:$PATH:$HOME/.cargo/bin
wasm=wasm32-unknown-unknown
# Later ones need a newer Rust than Cargo.toml asks for.
trunk_version=0.21.14
# Some earlier ones reject the passes that index.html names.
oldest_wasm_opt=121
oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
oldest_node=20.15
# By convention any value turns colour off, but Trunk refuses all except `true` and `false`.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

has() { command -v "$1" >/dev/null; }
give_up() { echo "$*" >&2 && exit 1; }
conda_install() { micromamba create --yes --quiet --prefix "$cache/$1" --channel conda-forge "${@:2}" && hash -r; }
# Whether the first number that a tool's `--version` prints is at least this one.
has_version() {
  local found
  found=$("$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | sed -n 1p) &&
    printf '%s\n' "$2" "$found" | sort --version-sort --check=quiet
}
has_rust() { has_version rustc "$oldest_rust" && [ -d "$(rustc --print sysroot)/lib/rustlib/$wasm" ]; }
has_node() { has npm && has_version node $oldest_node; }
has_trunk() { [ "$(trunk --version 2>/dev/null)" = "trunk $trunk_version" ]; }

# Puts rustup's toolchain first, since another Rust, such as Homebrew's, may stand ahead of it on the PATH.
use_rustup() { has rustup && rustup target add $wasm && PATH=$(dirname "$(rustup which rustc)"):$PATH && hash -r; }
install_bindgen() { cargo install wasm-bindgen-cli --version "$bindgen_version" --debug --bin wasm-bindgen --root "$bindgen" "$@"; }

need_rust() {
  if ! { has_rust && has_trunk; } && has micromamba; then
    echo "Installing Rust, Trunk and wasm-opt into $cache"
    conda_install rust rust=1.96.0 "rust-std-$wasm=1.96.0" trunk=$trunk_version "binaryen>=$oldest_wasm_opt"
  fi
  has_rust || { use_rustup && has_rust; } ||
    give_up "Install Rust $oldest_rust or later from https://rustup.rs, or run: rustup update"
  has_trunk || { cargo install trunk --version $trunk_version --locked --root "$cache/cargo" && hash -r; } ||
    give_up "Install Trunk: cargo install trunk --version $trunk_version --locked"
  # Trunk takes any wasm-opt that it finds, unless it is told a version. Then it downloads that one.
  has_version wasm-opt $oldest_wasm_opt || export TRUNK_TOOLS_WASM_OPT=version_123
  # Trunk would download this itself, which fails where only package registries can be reached.
  # The second try is for a mirror that lacks a version which the tool's lock file names.
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen_version" ] ||
    install_bindgen --locked || install_bindgen ||
    give_up "Install wasm-bindgen: cargo install wasm-bindgen-cli --version $bindgen_version --locked"
}

# Installs the npm packages of one folder.
need_packages() {
  has_node || { has micromamba && conda_install node nodejs=22 && has_node; } ||
    give_up "Install Node.js $oldest_node or later, from https://nodejs.org"
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] ||
    (cd "$1" && npm ci --no-audit --no-fund)
}

# Browsers are the system's own. tests/browser/support/browsers.js says where they are looked for.
# Takes a browser's name, and then its Debian packages.
need_browser() {
  need_packages tests/browser
  node tests/browser/support/browsers.js "$1" >/dev/null && return
  if has apt-get && [ "$(id -u)" = 0 ]; then
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${@:2}" >/dev/null
  fi
  node tests/browser/support/browsers.js "$1" >/dev/null ||
    give_up "Install $1 (on Debian: sudo apt-get install ${*:2}), or put its path in $(echo "$1" | tr a-z A-Z)"
}
