#!/usr/bin/env bash
# Builds target/debian/ninefold_*.deb. It needs dpkg-dev and `cargo install cargo-deb`.
#
# The package names the last commit's committer as its maintainer. Set MAINTAINER to name someone else.
set -euo pipefail
cd "$(dirname "$0")/.."
maintainer=${MAINTAINER:-$(git log -1 --format='%cn <%ce>')}

cargo build --release --locked -p ninefold
cli=target/release/ninefold-cli
made=target/release/manual
rm -rf "$made"
"$cli" man-pages "$made"
gzip -9n "$made"/*.1
for shell in bash fish zsh; do
    "$cli" completions "$shell" >"$made/completions.$shell"
done
gzip -9n >"$made/changelog.gz" <<END
ninefold ($(packaging/version.sh)) stable; urgency=medium

  * The changes are listed in CHANGELOG.md.

 -- $maintainer  $(date -R)
END
cat - LICENSE-MIT >"$made/copyright" <<END
You may use Ninefold under the MIT licence below, or under the Apache License 2.0,
which is in /usr/share/common-licenses/Apache-2.0. The fonts and crates in it
have their notices in THIRD-PARTY-NOTICES.txt.

END
cargo deb --no-build -p ninefold --maintainer "$maintainer"
