#!/bin/sh
# Installs belay for the current user, after checking the release's signature. Needs no sudo.
#
#   BELAY_VERSION          the version to install (default: the channel's latest)
#   BELAY_INSTALL_DIR      where the binary goes (default: ~/.local/bin)
#   BELAY_DL_BASE          the release channel: an https:// URL or a folder
#   BELAY_NO_MODIFY_PATH   set it to leave shell profiles alone
#   BELAY_RELEASE_KEY      the minisign public key, for a copy of this script that has none built in
#   BELAY_CHECKSUM_ONLY=1  accept an unsigned checksum where neither minisign nor OpenSSL 3 exists
#
# The shell reads up to the closing brace before it runs anything, so a cut-off download does nothing.
{
set -eu

# `make dist` fills these in.
built_in_key=
built_in_url=

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "install.sh: $*"
    exit 1
}

has() {
    command -v "$1" >/dev/null 2>&1
}

# Usage: fetch NAME MOST-BYTES. Copies the channel's file to $work/NAME, or as much of it as may be.
fetch() {
    rm -f "$work/fetched"
    { download "$channel/$1" && : >"$work/fetched"; } | head -c "$(($2 + 1))" >"$work/$1"
    [ "$(wc -c <"$work/$1")" -le "$2" ] || fail "$channel/$1 is larger than $2 bytes"
    [ -f "$work/fetched" ] || fail "cannot fetch $channel/$1"
}

download() {
    case $1 in
        https://*)
            if has curl; then
                curl --fail --silent --show-error --location --globoff --proto '=https' \
                    --connect-timeout 30 --speed-limit 1 --speed-time 60 "$1"
            elif has wget; then
                wget -q -T 60 -O - "$1"
            else
                fail "downloading needs curl or wget. Or copy the channel here and set BELAY_DL_BASE to its folder."
            fi
            ;;
        *://*) fail "the channel must be an https:// URL or a folder" ;;
        *) cat <"$1" ;;
    esac
}

is_version() {
    case $1 in
        *[!0-9.]*) return 1 ;;
        *) printf '%s\n' "$1" | grep -Eq '^[0-9]+\.[0-9]+\.[0-9]+$' ;;
    esac
}

# Usage: line NUMBER FILE
line() {
    sed -n "$1p" "$2" | tr -d '\r'
}

# Usage: ed25519_verifies MESSAGE-FILE SIGNATURE-FILE
ed25519_verifies() {
    openssl pkeyutl -verify -pubin -keyform DER -inkey "$work/key.der" -rawin -in "$1" -sigfile "$2" >/dev/null 2>&1
}

# A minisign key or signature is "Ed", an 8-byte key ID, and the plain Ed25519 value. The second
# signature covers the first and the trusted comment.
openssl_verifies() {
    {
        printf '\060\052\060\005\006\003\053\145\160\003\041\000' # DER: an Ed25519 public key follows.
        printf '%s\n' "$key" | openssl base64 -d -A | tail -c +11
    } >"$work/key.der"
    line 2 "$sums.minisig" | openssl base64 -d -A | tail -c +11 >"$work/signature"
    line 4 "$sums.minisig" | openssl base64 -d -A >"$work/comment-signature"
    { cat "$work/signature" && printf '%s' "$comment"; } >"$work/comment"
    ed25519_verifies "$sums" "$work/signature" && ed25519_verifies "$work/comment" "$work/comment-signature"
}

verify_signature() {
    if has minisign; then
        set -- minisign -V -q -P "$key" -m "$sums"
    elif openssl pkeyutl -help 2>&1 | grep -q -e -rawin; then
        set -- openssl_verifies
    elif [ "${BELAY_CHECKSUM_ONLY:-}" = 1 ]; then
        say "Warning: the signature is NOT checked. A checksum shows damage, not tampering."
        return
    else
        fail "checking the signature needs minisign or OpenSSL 3. Install one, or set BELAY_CHECKSUM_ONLY=1 to accept a checksum alone."
    fi
    [ -n "$key" ] || fail "this copy of the script has no release key. Use the channel's copy, or set BELAY_RELEASE_KEY."
    fetch "${sums##*/}.minisig" 4096
    comment=$(line 3 "$sums.minisig")
    comment=${comment#trusted comment: }
    "$@" || fail "the release is not signed by the release key"
    [ "$comment" = "belay $version" ] || fail "the signature is for another version than $version"
}

# Every line must be well formed, no name may repeat, and the file must match its line.
verify_checksum() {
    if LC_ALL=C grep -Evq '^[0-9a-f]{64}  [A-Za-z0-9._-]+$' "$sums"; then
        fail "the checksum list has a malformed line"
    fi
    [ -z "$(cut -c 67- "$sums" | sort | uniq -d)" ] || fail "the checksum list names a file twice"
    actual=$(sha256sum <"$work/$1" | cut -c 1-64)
    grep -Fqx "$actual  $1" "$sums" || fail "$1 does not match the checksum list"
}

# A stale or replayed channel must not downgrade. Naming a version with BELAY_VERSION may.
refuse_downgrade() {
    [ -z "${BELAY_VERSION:-}" ] && [ -x "$bin/belay" ] || return 0
    installed=$("$bin/belay" version </dev/null 2>/dev/null | sed -n '1s/^belay //p')
    newest=$(printf '%s\n' "$installed" "$version" | sort -t . -k 1,1n -k 2,2n -k 3,3n | tail -n 1)
    [ "$newest" = "$version" ] || fail "the channel offers $version, older than the installed $installed"
}

# Usage: stage FILE MODE FOLDER. Copies FILE to $staged, beside its destination, ready for a rename.
stage() {
    mkdir -p "$3" &&
        staged=$(mktemp "$3/.belay-install.XXXXXX") &&
        cat "$work/unpacked/$1" >"$staged" &&
        chmod "$2" "$staged"
}

install_binary() {
    [ ! -d "$bin/belay" ] || fail "$bin/belay is a folder"
    rm -f "$bin"/.belay-install.* # Left by a run that was killed.
    stage belay 755 "$bin" || fail "cannot write to $bin. Set BELAY_INSTALL_DIR to a folder of your own."
    [ "$("$staged" version </dev/null | head -n 1)" = "belay $version" ] || fail "belay $version does not run here"
    sync "$staged" 2>/dev/null || sync
    mv -f "$staged" "$bin/belay"
}

# Usage: install_extra FILE DESTINATION. belay works without these.
install_extra() {
    { stage "$1" 644 "${2%/*}" && mv -f "$staged" "$2"; } || say "Warning: $2 is not installed."
}

# Adds a line to the login shell's profile, once.
add_to_path() {
    case :$PATH: in *:"$bin":*) return ;; esac
    if [ -n "${BELAY_NO_MODIFY_PATH:-}" ]; then
        say "$bin is not on your PATH."
        return
    fi
    quoted=\'$(printf '%s' "$bin" | sed "s/'/'\\\\''/g")\'
    entry="export PATH=$quoted:\"\$PATH\" # added by belay's installer"
    case ${SHELL:-} in
        */bash) profile=$HOME/.bashrc ;;
        */zsh) profile=${ZDOTDIR:-$HOME}/.zshrc ;;
        */fish)
            profile=${XDG_CONFIG_HOME:-$HOME/.config}/fish/conf.d/belay.fish
            quoted=\'$(printf '%s' "$bin" | sed "s/[\\\\']/\\\\&/g")\'
            entry="fish_add_path --path $quoted # added by belay's installer"
            ;;
        *) profile=$HOME/.profile ;;
    esac
    if grep -Fqsx -e "$entry" "$profile" ||
        { mkdir -p "${profile%/*}" && printf '\n%s\n' "$entry" >>"$profile"; }; then
        say "$profile puts $bin on your PATH. Open a new terminal to use it."
    else
        say "Warning: add $bin to your PATH yourself."
    fi
}

main() {
    key=${built_in_key:-${BELAY_RELEASE_KEY:-}}
    channel=${BELAY_DL_BASE:-$built_in_url}
    [ -n "$channel" ] || fail "set BELAY_DL_BASE to the URL or folder of a release channel"
    channel=${channel%/}
    bin=${BELAY_INSTALL_DIR:-$HOME/.local/bin}
    # shellcheck disable=SC2088 # A tilde that the caller's shell left alone.
    case $bin in
        /*) ;;
        '~/'*) bin=$HOME/${bin#??} ;;
        *) bin=$PWD/$bin ;;
    esac
    bin=${bin%/}
    data=${XDG_DATA_HOME:-$HOME/.local/share}
    case "$(uname -s) $(uname -m)" in
        'Linux x86_64' | 'Linux aarch64') platform=linux_$(uname -m) ;;
        *) fail "belay is released for Linux on x86-64 and arm64 only" ;;
    esac

    umask 022
    staged=
    work=$(mktemp -d)
    trap 'rm -rf "$work" ${staged:+"$staged"}' EXIT
    trap 'exit 130' HUP INT TERM

    version=${BELAY_VERSION:-}
    if [ -z "$version" ]; then
        fetch VERSION 64
        version=$(line 1 "$work/VERSION")
    fi
    version=${version#v}
    is_version "$version" || fail "the version must be three numbers, such as 1.2.3"

    sums=$work/belay_${version}_SHA256SUMS
    archive=belay_${version}_$platform.tar.gz
    fetch "${sums##*/}" 65536
    verify_signature
    refuse_downgrade
    fetch "$archive" 33554432
    verify_checksum "$archive"

    mkdir "$work/unpacked"
    tar -xzof "$work/$archive" -C "$work/unpacked"
    install_binary
    install_extra belay.1 "$data/man/man1/belay.1"
    install_extra completions/belay.bash "$data/bash-completion/completions/belay"
    install_extra completions/belay.fish "$data/fish/vendor_completions.d/belay.fish"
    install_extra completions/_belay "$data/zsh/site-functions/_belay"
    say "Installed belay $version at $bin/belay"
    add_to_path
}

main
}
