# Needs the variables BELAY_RELEASE_KEY and BELAY_RELEASE_URL, and in the "release" environment the
# secrets SIGNING_KEY and SIGNING_KEY_PASSWORD. See docs/release.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  BELAY_RELEASE_KEY: ${{ vars.BELAY_RELEASE_KEY }}
  BELAY_RELEASE_URL: ${{ vars.BELAY_RELEASE_URL }}

jobs:
  package:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    container: rust:1.95.0-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
        with:
          persist-credentials: false
      - name: Install the pinned C toolchain
        run: |
          pinned() { sed -n "s/^$1 //p" scripts/toolchain.txt; }
          apt-get update -qq
          apt-get install -qq --allow-downgrades --no-install-recommends python3 \
            "gcc-12=$(pinned gcc)" "binutils=$(pinned binutils)" \
            "libc6=$(pinned glibc)" "libc6-dev=$(pinned glibc)"
      - name: Build
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          make pinned-toolchain package
          test "v$(dist/belay version --jq .version)" = "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
        with:
          name: ${{ matrix.runner }}
          path: dist/channel
          if-no-files-found: error

  # A job of its own, so that no build script ever runs beside the key.
  sign:
    needs: package
    runs-on: ubuntu-24.04
    environment: release
    timeout-minutes: 15
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
        with:
          persist-credentials: false
      - uses: actions/download-artifact@d3f86a106a0bac45b974a628896c90dbdf5c8093 # v4.3.0
        with:
          path: dist/channel
          merge-multiple: true
      - uses: sigstore/cosign-installer@d58896d6a1865668819e1d91763c7751a165e159 # v3.9.2
      - run: sudo apt-get update -qq && sudo apt-get install -qq minisign
      - name: Sign with minisign
        env:
          KEY: ${{ secrets.SIGNING_KEY }}
          PASSWORD: ${{ secrets.SIGNING_KEY_PASSWORD }}
        run: |
          umask 077
          trap 'rm -f "$RUNNER_TEMP/key"' EXIT
          printf '%s\n' "$KEY" >"$RUNNER_TEMP/key"
          printf '%s\n' "$PASSWORD" | make sign SIGNING_KEY="$RUNNER_TEMP/key"
      - name: Sign with cosign
        run: |
          sums=dist/channel/belay_${GITHUB_REF_NAME#v}_SHA256SUMS
          cosign sign-blob --yes --bundle "$sums.cosign.json" "$sums"
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md." dist/channel/*
