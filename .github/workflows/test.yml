name: Test

on:
  push:
  pull_request:
  schedule:
    - cron: "17 4 * * 1" # Advisories appear without a push.

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
        with:
          persist-credentials: false
      - name: Install the pinned Rust
        run: |
          rust=$(sed -n 's/^rustc //p' scripts/toolchain.txt)
          rustup toolchain install "$rust" --profile minimal --component clippy,rustfmt
          echo "RUST_BIN=$(rustc "+$rust" --print sysroot)/bin" >>"$GITHUB_ENV"
      - name: Test as root, which the sandbox's tests need
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          sudo chown -R root: .
          sudo env PATH="$RUST_BIN:$PATH" .ci/run

  audit:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      # Before the checkout, whose Cargo settings allow only the vendored crates.
      - run: cargo install --locked cargo-audit
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
        with:
          persist-credentials: false
      - run: cargo audit --deny warnings
