#!/usr/bin/env bash
# Writes THIRD-PARTY-NOTICES.txt, which is in every package and in Help → About: packaging/notices.sh [--check]
#
# It fails if a dependency has a licence that notices/about.toml does not allow. With --check it writes nothing,
# and also fails if the file does not list exactly the crates that are used.
set -euo pipefail
cd "$(dirname "$0")/.."

# Optimising only the two crates that compare texts saves several minutes of building.
cargo install --quiet --locked --debug --root target/tools --features cli cargo-about@0.9.3 \
    --config profile.dev.debug=false --config=profile.dev.package.{spdx,regex-automata}.opt-level=2
cargo fetch --quiet --locked

notices() {
    cat packaging/notices/introduction.txt
    for font in Inter Noto Lucide; do
        printf '\n%080d\n' 0 | tr 0 =
        printf 'The font %s\n\n' "$font"
        cat "assets/fonts/LICENSE-$font.txt"
    done
    target/tools/bin/cargo-about generate --frozen --fail --config packaging/notices/about.toml \
        packaging/notices/crates.hbs
}

# The check goes by this list, since a crate may have two copies of its licence and the tool may take either.
crates_in() {
    awk '/^Used by / { print $3 }' "$1" | sort -u
}

made=target/tools/notices.txt
# The window shows lines of at most 80 characters.
notices | tr -d '\r\f' | expand | fold -s -w 81 | sed 's/ *$//' | cat -s >"$made"
if [ "${1:-}" != --check ]; then
    cp "$made" THIRD-PARTY-NOTICES.txt
elif ! diff <(crates_in THIRD-PARTY-NOTICES.txt) <(crates_in "$made"); then
    echo "The notices are out of date. Run packaging/notices.sh." >&2
    exit 1
fi
