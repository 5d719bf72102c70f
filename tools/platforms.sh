#!/usr/bin/env bash
# Tries the other systems from Debian on x86-64: tools/platforms.sh [check] [windows] [windows_tests] [arm]
#
#   check           type-checks everything for macOS and for Windows
#   windows         builds the Windows installer, and under wine installs, uses and uninstalls Ninefold
#   windows_tests   runs the commands' tests under wine
#   arm             runs the engine's tests for 64-bit Arm, NEON included, under qemu
#
# It installs Debian packages, and needs micromamba for compilers that know those targets. For `check`, rustup will do.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$PWD/target/platforms
export CARGO_TARGET_DIR=$work CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false

as_root=$([ "$(id -u)" = 0 ] || echo sudo)

install_packages() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    $as_root apt-get update
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
}

# Puts a compiler first on the path. The arguments are a name for it, and its packages.
use_compiler() {
    local prefix=$work/$1
    shift
    [ -x "$prefix/bin/cargo" ] || micromamba create -y -q -p "$prefix" -c conda-forge "$@"
    export PATH=$prefix/bin:$PATH
}

# For targets that have no standard library ready made.
use_compiler_with_source() {
    use_compiler rust-with-source rust=1.95 rust-src=1.95
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
}

fail() {
    echo "platforms: $*" >&2
    exit 1
}

check() {
    local targets=(aarch64-apple-darwin x86_64-pc-windows-msvc)
    if command -v micromamba >/dev/null; then
        use_compiler rust-with-targets rust=1.96 "rust-std-${targets[0]}=1.96" "rust-std-${targets[1]}=1.96"
    else
        rustup target add "${targets[@]}"
    fi
    for target in "${targets[@]}"; do
        cargo clippy --locked --keep-going --all-targets --target "$target" -- -D warnings
    done
}

arm() {
    install_packages qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
    use_compiler_with_source
    export CARGO_BUILD_TARGET=aarch64-unknown-linux-gnu QEMU_LD_PREFIX=/usr/aarch64-linux-gnu
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER=qemu-aarch64
    cargo test --locked -p ninefold-core -p ninefold-logic -p ninefold-formats -p ninefold-picture
    cargo build --locked -p ninefold --no-default-features
    qemu-aarch64 "$work/$CARGO_BUILD_TARGET/debug/ninefold-cli" --version | grep neon ||
        fail "the solver did not choose NEON"
}

# Sets up the compiler and wine.
use_windows() {
    # The installer is a 32-bit program.
    $as_root dpkg --add-architecture i386
    install_packages gcc-mingw-w64-x86-64-win32 wine wine32:i386 wine64 libgl1 libgl1-mesa-dri \
        nsis xvfb xauth xdotool openbox
    use_compiler_with_source
    export CARGO_BUILD_TARGET=x86_64-pc-windows-gnu CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine
    export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    prepare_wine
}

windows_tests() {
    use_windows
    cargo test --locked --test cli
}

windows() {
    use_windows
    cargo build --locked -p ninefold
    x86_64-w64-mingw32-strip "$work/$CARGO_BUILD_TARGET"/debug/ninefold{,-cli}.exe
    packaging/windows.sh "$work/$CARGO_BUILD_TARGET/debug"
    xvfb-run -a -s '-screen 0 1400x1000x24' tools/platforms.sh windows_installed
}

prepare_wine() {
    wineboot --init
    # Rust takes its random numbers from a library that wine 8 lacks, so this stands in for it.
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [ -e "$library" ] && return
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$work/stand-in.def"
    x86_64-w64-mingw32-gcc -shared -o "$library" "$work/stand-in.def"
}

# Installs Ninefold, opens a puzzle by its file type, saves the solution, and uninstalls it.
windows_installed() {
    local drive=$WINEPREFIX/drive_c
    local puzzle=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
    wineserver -k || true
    rm -rf "$drive/solved.ron" "$drive"/users/*/AppData/*/Ninefold
    echo "$puzzle" >"$drive/puzzle.sdk"
    trap 'wineserver -k || true' EXIT
    openbox &

    wine target/windows/ninefold-*-setup.exe /S
    local installed
    installed=$(echo "$drive"/users/*/AppData/Local/Programs/Ninefold)
    [ -s "$installed/THIRD-PARTY-NOTICES.txt" ] || fail "the notices were not installed"
    x86_64-w64-mingw32-objdump -p "$installed/ninefold.exe" | grep 'Subsystem.*Windows GUI' ||
        fail "the window would have a console behind it"

    # Windows looks a file's type up among the user's and the machine's. Wine 8 looks only among the machine's.
    local keys=(.sdk Ninefold.Puzzle)
    for key in "${keys[@]}"; do
        wine reg copy "HKCU\\Software\\Classes\\$key" "HKLM\\Software\\Classes\\$key" /s /f
    done
    wine start /wait 'C:\puzzle.sdk' &
    press_in '^puzzle.sdk .*Ninefold' ctrl+Return
    for key in "${keys[@]}"; do
        wine reg delete "HKLM\\Software\\Classes\\$key" /f
    done
    press_in '^puzzle.sdk.*Ninefold' ctrl+s
    choose_in '^Save as' 'C:\solved.ron'
    press_in '^solved.ron .*Ninefold' ctrl+q
    timeout 60 tail --pid $! -f /dev/null || fail "the window did not close"
    wine "$installed/ninefold-cli.exe" convert --json 'C:\solved.ron' | grep '"values":"534678912672' ||
        fail "the saved file does not hold the solution"

    local data
    data=$(users_data)
    [ -n "$data" ] || fail "the window kept nothing"
    wine "$installed/uninstall.exe" /S
    wineserver -w
    [ ! -e "$installed" ] || fail "uninstalling left $installed"
    [ "$(users_data)" = "$data" ] || fail "uninstalling changed the user's data"
    if wine reg query 'HKCU\Software\Classes' /s | grep -i ninefold; then
        fail "uninstalling left file types behind"
    fi
}

# A checksum of each file that Ninefold keeps for the user under wine.
users_data() {
    find "$WINEPREFIX"/drive_c/users/*/AppData/*/Ninefold -type f -exec cksum {} + | sort
}

press_in() {
    # A search fails if any window closes during it, so xdotool's own waiting will not do.
    for _ in {1..90}; do
        sleep 1
        timeout 10 xdotool search --onlyvisible --name "$1" windowactivate --sync 2>/dev/null || continue
        xdotool sleep 2 key "$2"
        return
    done
    fail "no window is called $1"
}

choose_in() {
    press_in "$1" Home
    xdotool key shift+End
    xdotool type "$2"
    xdotool key Return
}

[ $# -gt 0 ] || set -- check windows windows_tests arm
for step in "$@"; do
    case $step in
    check | windows | windows_tests | windows_installed | arm) ("$step") ;;
    *) fail "there is no step called $step" ;;
    esac
done
echo "platforms: passed $*"
