# Builds what people download, and attaches it to a draft release. See docs/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          # Cargo cannot install from a shallow clone.
          fetch-depth: 0
      - run: rustup toolchain install
      - run: rustup target add x86_64-pc-windows-msvc aarch64-apple-darwin
      - run: cargo xtask release

  archive:
    strategy:
      matrix:
        include:
          - target: x86_64-unknown-linux-gnu
            runner: ubuntu-latest
            # A command built with an older C library runs on more systems.
            container: rust:1-bookworm
          - target: aarch64-apple-darwin
            runner: macos-latest
          - target: x86_64-pc-windows-msvc
            runner: windows-latest
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    env:
      # So that nobody has to install the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install
      - run: cargo xtask release ${{ matrix.target }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: target/archives/
          if-no-files-found: error

  playground:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo xtask playground
      # The two pages link to each other by their names, so they travel together.
      - run: zip --junk-paths backtrack-pages.zip target/playground/*.html
      - uses: actions/upload-artifact@v7
        with:
          name: playground
          path: backtrack-pages.zip
          if-no-files-found: error

  release:
    needs: [check, archive, playground]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Check that the tag is the version
        run: test -f "backtrack-${GITHUB_REF_NAME#v}-x86_64-unknown-linux-gnu.tar.gz"
      - run: sha256sum backtrack-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes backtrack-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
