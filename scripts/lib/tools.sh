# shellcheck shell=bash
# Finds or installs what the other scripts need. In order, it takes tools that are already on PATH,
# then conda-forge's, then rustup's and cargo's. Whatever it installs goes in one cache folder.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/hangman"
RUST_VERSION=1.96.0
OLDEST_NODE=20.12
TRUNK_VERSION=0.21.14
WASM_SPLIT_VERSION=0.2.4
ACTIONLINT_VERSION=1.7.12
PATH="$TOOLS/conda/bin:$TOOLS/cargo/bin:$TOOLS/go/bin:$PATH:$TOOLS/npm/node_modules/.bin"

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Fails, having done nothing, where there is no conda.
conda_install() {
  local conda verb=create
  conda=$(command -v micromamba || command -v conda) || return 1
  [[ -d "$TOOLS/conda/conda-meta" ]] && verb=install
  say "Installing $* from conda-forge into $TOOLS"
  "$conda" "$verb" --yes --quiet --prefix "$TOOLS/conda" --override-channels --channel conda-forge "$@" >&2 ||
    fail "conda-forge could not supply $*"
  hash -r
}

# Unoptimised: each of these runs for a second or two, and optimising them takes many minutes.
cargo_install() {
  say "Building $1 into $TOOLS (once, for a minute or two)"
  CARGO_PROFILE_DEV_DEBUG=0 cargo install --quiet --locked --debug --force --root "$TOOLS/cargo" "$@"
  hash -r
}

# Fails where there is no apt, or no way to become root without a password.
apt_install() {
  local as_root=()
  has apt-get || return 1
  if ((EUID != 0)); then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo)
  fi
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" >/dev/null
}

locked_version() {
  sed -n "/^name = \"$1\"\$/{n;s/version = \"\(.*\)\"/\1/p;}" Cargo.lock
}

rust_is_ready() {
  has rustc && [[ "$(rustc --version)" == "rustc $RUST_VERSION "* ]] &&
    [[ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]]
}

need_rust() {
  rust_is_ready && return
  conda_install {rust,rust-std-wasm32-unknown-unknown}="$RUST_VERSION" && return
  has rustup || fail "Rust $RUST_VERSION is needed. Install rustup or micromamba, and run this again."
  export RUSTUP_TOOLCHAIN=$RUST_VERSION
  RUSTUP_AUTO_INSTALL=0 rust_is_ready 2>/dev/null && return
  say "Installing Rust $RUST_VERSION with rustup, beside your default toolchain"
  rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal \
    --target wasm32-unknown-unknown --component clippy,rustfmt
}

node_is_ready() {
  has node && printf '%s\n' "v$OLDEST_NODE" "$(node --version)" | sort --version-sort --check=quiet
}

need_node() {
  node_is_ready || conda_install "nodejs=22" ||
    fail "Node.js $OLDEST_NODE or later is needed. Install it, and run this again."
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    say "Installing the npm packages into node_modules"
    npm ci --loglevel error --ignore-scripts --no-audit --no-fund >&2
  fi
}

need_wasm_opt() {
  local version
  version=$(wasm-opt --version 2>/dev/null | awk '{ print int($3) }') || true
  ((${version:-0} >= 121)) || conda_install "binaryen=121" || {
    say "Installing binaryen from npm into $TOOLS"
    npm install --loglevel error --prefix "$TOOLS/npm" binaryen@121
    PATH="$TOOLS/npm/node_modules/.bin:$PATH"
  }
}

need_trunk() {
  # These leave out the parts of its libdeflate that GCC 16 cannot compile.
  local flags=(-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_{AVX512VNNI,VPCLMULQDQ})
  has trunk || conda_install "trunk=$TRUNK_VERSION" ||
    CFLAGS="${CFLAGS:-} ${flags[*]}" cargo_install trunk --version "$TRUNK_VERSION"
}

need_build_tools() {
  local bindgen
  need_rust
  need_node
  need_wasm_opt
  need_trunk
  bindgen=$(locked_version wasm-bindgen)
  [[ "$(wasm-bindgen --version 2>/dev/null)" == "wasm-bindgen $bindgen" ]] ||
    cargo_install wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen
  has wasm-split-cli ||
    cargo_install wasm_split_cli_support --version "$WASM_SPLIT_VERSION" --features build-binary
  # Trunk runs offline, so that it never downloads tools of its own.
  cargo fetch --quiet --locked
}

need_linters() {
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt
  has shellcheck || conda_install shellcheck || apt_install shellcheck ||
    fail "shellcheck is needed. Install it, and run this again."
  has actionlint || conda_install "actionlint=$ACTIONLINT_VERSION" || {
    has go || fail "actionlint is needed. Install it, and run this again."
    say "Building actionlint into $TOOLS"
    GOBIN="$TOOLS/go/bin" go install "github.com/rhysd/actionlint/cmd/actionlint@v$ACTIONLINT_VERSION"
  }
}

# Exports CHROME_PATH, which may also be set beforehand. The shell runs the tests in half the time.
need_chromium() {
  if [[ -z "${CHROME_PATH:-}" ]]; then
    has chromium-headless-shell || apt_install chromium-headless-shell || true
    CHROME_PATH=$(command -v chromium-headless-shell chromium google-chrome chromium-browser | head -n 1) || {
      say "Installing Playwright's Chromium"
      npx playwright install chromium
      CHROME_PATH=$(node -p 'require("@playwright/test").chromium.executablePath()')
    }
  fi
  export CHROME_PATH
}

# The tests say so if one of these is still missing afterwards.
want_other_browsers() {
  has firefox-esr || has firefox || apt_install firefox-esr || true
  has WebKitWebDriver && has xvfb-run || apt_install webkit2gtk-driver xvfb xauth || true
}
