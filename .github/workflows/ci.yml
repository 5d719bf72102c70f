name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  CARGO_INCREMENTAL: 0

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile default --no-self-update && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: cargo test --locked

  package:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            # A package needs the C library that it was built with, so this is an older system.
            container: rust:1.95-bookworm
            command: cargo install --locked cargo-deb@3.8.0 && packaging/deb.sh
            packages: target/debian/*.deb
          - os: macos-15
            command: packaging/macos.sh
            packages: target/macos/*.dmg
          - os: windows-2025
            command: choco install nsis -y && PATH="$PATH:/c/Program Files (x86)/NSIS" packaging/windows.sh
            packages: target/windows/*-setup.exe
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.os }}
      # In a container, the checkout belongs to another user.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
        shell: bash
      - run: ${{ matrix.command }}
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: ninefold-${{ runner.os }}
          path: ${{ matrix.packages }}
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(packaging/version.sh)"
      - uses: actions/download-artifact@v5
        with:
          path: packages
          merge-multiple: true
      - name: Publish the packages, with the first section of the changelog
        run: |
          awk '/^## / { section++; next } section == 1' CHANGELOG.md >notes.md
          gh release create "$GITHUB_REF_NAME" packages/* --title "Ninefold $(packaging/version.sh)" --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
