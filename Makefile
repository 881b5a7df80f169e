.PHONY: build test lint demo bench fuzz vendor dist package sign release-key reproduce clean
.NOTPARALLEL:

export PYTHONDONTWRITEBYTECODE = 1

# The static release binary, at dist/belay. Needs no network.
build:
	scripts/build

test: lint build
	BELAY_TEST_BINARY='$(CURDIR)/dist/belay' cargo test --locked --no-fail-fast

lint:
	scripts/prerequisites
	scripts/lint

demo: build
	demo/run

bench: build
	bench/run

# Replaces vendor/ and the notices after a change to a lock file.
vendor:
	python3 scripts/vendor.py write
	python3 scripts/notices.py write

clean:
	rm -rf dist target fuzz/target
