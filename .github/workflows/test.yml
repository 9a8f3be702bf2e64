name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.100"

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        part: [rust, arm64, kotlin, android, swift, ios]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - name: Install Rust and the cross-compilation targets
        run: >
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update --profile minimal --component clippy,rustfmt
          --target aarch64-unknown-linux-gnu,aarch64-linux-android,aarch64-apple-ios
      - uses: mamba-org/setup-micromamba@v2
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.part }}
      - name: Allow the mount namespace of the disk tests
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: scripts/test ${{ matrix.part }}
