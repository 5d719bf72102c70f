#!/usr/bin/env bash
# Builds target/macos/ninefold-*.dmg, with programs for both Apple silicon and Intel. Run it on macOS, with rustup.
set -euo pipefail
cd "$(dirname "$0")/.."
version=$(packaging/version.sh)
image=target/macos/image
contents=$image/Ninefold.app/Contents

# This must agree with Info.plist.
export MACOSX_DEPLOYMENT_TARGET=11.0
rustup target add aarch64-apple-darwin x86_64-apple-darwin
cargo build --release --locked -p ninefold --target aarch64-apple-darwin --target x86_64-apple-darwin

rm -rf target/macos
mkdir -p "$contents/MacOS" "$contents/Resources"
for program in ninefold ninefold-cli; do
    lipo -create -output "$contents/MacOS/$program" target/{aarch64,x86_64}-apple-darwin/release/"$program"
done
sed "s/@VERSION@/$version/" packaging/macos/Info.plist >"$contents/Info.plist"
sips -s format icns assets/icon.png --out "$contents/Resources/Ninefold.icns"
cp LICENSE-APACHE LICENSE-MIT THIRD-PARTY-NOTICES.txt "$contents/Resources"

# The signatures are ad hoc. Apple silicon calls a bundle damaged if it has none at all.
codesign --force --sign - "$contents/MacOS/ninefold-cli"
codesign --force --sign - "$image/Ninefold.app"
ln -s /Applications "$image/Applications"
hdiutil create -volname Ninefold -srcfolder "$image" -format UDZO "target/macos/ninefold-$version.dmg"
