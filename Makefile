.PHONY: build test lint demo bench fuzz vendor dist package sign reproduce clean
.PHONY: release-key signing-key pinned-toolchain
.NOTPARALLEL:

export PYTHONDONTWRITEBYTECODE = 1

# Where `make release-key` puts the pair, and where `make sign` looks for it.
SIGNING_KEY ?= $(HOME)/.minisign/belay-release.key

# The static release binary, at dist/belay. Needs no network.
build:
	scripts/build

test: lint build
	PATH="$$PATH:$(CURDIR)/target/tools/node_modules/.bin" \
		BELAY_TEST_BINARY='$(CURDIR)/dist/belay' cargo test --locked --no-fail-fast

lint:
	scripts/prerequisites
	scripts/lint

demo: build
	demo/run

bench: build
	bench/run

# Every target in fuzz/, or those in TARGETS, for SECONDS each.
fuzz:
	scripts/fuzz $(or $(SECONDS),300) $(TARGETS)

# A signed release channel for this machine's architecture, in dist/channel. See docs/release.md.
dist: export BELAY_RELEASE_KEY ?= $(shell tail -n 1 '$(SIGNING_KEY).pub' 2>/dev/null)
dist: signing-key package sign
	@scripts/toolchain | cmp -s scripts/toolchain.txt - || \
		echo "Warning: this is not the pinned toolchain. The provenance records the one that was used."

package: build
	rm -rf dist/channel
	python3 scripts/package.py dist/belay dist/channel

sign: signing-key
	scripts/sign dist/channel '$(SIGNING_KEY)'

release-key:
	scripts/release-key '$(SIGNING_KEY)'

signing-key:
	@test -f '$(SIGNING_KEY)' || { echo "No key at $(SIGNING_KEY). Run 'make release-key', or set SIGNING_KEY."; exit 1; }

pinned-toolchain:
	@scripts/toolchain | diff scripts/toolchain.txt - || \
		{ echo "Not the pinned toolchain. To pin this one: scripts/toolchain >scripts/toolchain.txt"; exit 1; }

reproduce:
	scripts/reproduce

# Replaces vendor/ and the notices after a change to a lock file.
vendor:
	python3 scripts/vendor.py write
	python3 scripts/notices.py write

clean:
	rm -rf dist target fuzz/target
