name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: bash .ci/run

  workflows:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: docker://rhysd/actionlint:1.7.7

  binaries:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe, rustflags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      # With the C runtime linked in, the Windows program starts on a double-click with nothing else installed.
      RUSTFLAGS: ${{ matrix.rustflags }}
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET" && rustup default 1.95
      - run: cargo test --locked --lib --target "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - run: cp "target/$TARGET/release/ludoteca$SUFFIX" "ludoteca-$TARGET$SUFFIX"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: ludoteca-${{ matrix.target }}${{ matrix.suffix }}

  publish:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [check, binaries]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ludoteca-*
        env:
          GH_TOKEN: ${{ github.token }}
