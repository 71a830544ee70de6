# Makes a release with prebuilt binaries of a tag such as v1.2.0.
name: Binaries

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # With musl the binary runs on any Linux, however old its C library.
          - { name: linux-x86_64, runner: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { name: macos-arm64, runner: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-x86_64, runner: macos-latest, target: x86_64-apple-darwin, is_foreign: true }
          - { name: windows-x86_64, runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      NAME: carc-${{ matrix.name }}
      TARGET: ${{ matrix.target }}
    steps:
      # The binary holds the scenarios, which must have the same line ends on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --target "$TARGET" && rustup default stable
      - run: cargo install --locked --path . --profile dist --target "$TARGET" --root built
      - if: ${{ !matrix.is_foreign }}
        run: built/bin/carc check --builtin
      - run: cp LICENSE built/bin && mkdir archives
      - if: runner.os != 'Windows'
        run: tar -czf "archives/$NAME.tar.gz" -C built/bin carc LICENSE
      - if: runner.os == 'Windows'
        run: 7z a "archives/$NAME.zip" ./built/bin/carc.exe ./built/bin/LICENSE
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: archives

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum carc-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" carc-* SHA256SUMS --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
