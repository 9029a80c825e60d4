# Every target installs the system packages that it lacks. `make help` lists the targets.

SCRIPTS      := cmd/packaging
INSTALL      := $(SCRIPTS)/install-needs.sh
HEADLESS     := $(SCRIPTS)/headless.sh
JSLINT       := $(SCRIPTS)/jslint
JS_PACKAGES  := ./cmd/tetrad-web ./cmd/internal/platform/web/... ./render/gl/webgl
ROBOTO       := eliasnaur.com/font@v0.0.0-20230308162249-dd43949cb42d
LINT_VERSION := 2.15.0

# The nearest tag if there is one. A Debian package's version must begin with a digit.
VERSION ?= $(or $(patsubst v%,%,$(shell git describe --tags --match 'v[0-9]*' --dirty 2>/dev/null)),0.1.0$(shell git log -1 --format=+g%h 2>/dev/null))
# SITE is the address of the web app, for links and their preview.
LDFLAGS_BUILD := -X tetrad/cmd/internal/cli.version=$(VERSION) -X tetrad/cmd/internal/platform/desktop.site=$(SITE)

WINDOWED   := ^tetrad/(cmd/tetrad|cmd/tetrad-web/browsertest|cmd/internal/platform/desktop(/window.*)?)$$
CONCURRENT := $(addprefix ./cmd/internal/,task store/... server/... play/match/... play/circle/... play/search/... play/table \
	platform/desktop/disk platform/desktop/socket platform/desktop/speaker gui/sound gui/screen/friends)

PACKAGES ?= ./...
BENCH    ?= .

export CGO_ENABLED := 1

.PHONY: build web run sample test test-race test-arm64 bench-arm64 lint bench pictures messages fonts dist-linux dist-windows dist-macos dist-web clean help
.PHONY: server serve load dist-server
.PHONY: align-puzzles align-book align-setups align-fairness align-strength tune-align
.PHONY: match3-levels match3-rates tune-match3
.PHONY: drain-levels 2048-levels tune-drain tune-2048

build: ## build build/tetrad
	@$(INSTALL) build
	go build -ldflags '-s -w $(LDFLAGS_BUILD)' -o build/tetrad ./cmd/tetrad

web: ## build the web app in build/web
	@$(INSTALL) web
	go run ./cmd/packaging/mkweb -site '$(SITE)' $(MKWEB_FLAGS) build/web

server: web build/tetrad-server ## build build/tetrad-server and the web app

.PHONY: build/tetrad-server
build/tetrad-server:
	CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X tetrad/cmd/internal/server.version=$(VERSION)' -o $@ ./cmd/tetrad-server

serve: server ## run the server, with any ARGS
	@exec build/tetrad-server $(ARGS)

load: build/tetrad-server ## measure the server on both databases, with any ARGS; it needs Linux
	@$(INSTALL) database
	CGO_ENABLED=0 go run ./cmd/tools/load $(ARGS)

ifeq ($(shell uname -s)$(DISPLAY),Linux)
run: sample
else
run: build ## open the game, with any ARGS; with no display, make the sample instead
	build/tetrad $(ARGS)
endif

sample: build ## draw a match that the computer played, with no need of a display
	@$(INSTALL) headless
	build/tetrad new align | build/tetrad solve - --level normal --time 50ms --max-moves 24 > build/sample.json
	$(HEADLESS) build/tetrad render build/sample.json -o build/sample.png
	@echo "A sample match is drawn in $(CURDIR)/build/sample.png. To play, run 'make run' on a desktop."

# The packages that open windows run one at a time, so that only one has the keyboard and the pointer.
test: ## run the tests of PACKAGES on a display of their own; TESTFLAGS go to go test
	@$(INSTALL) build headless test web database
	go list $(PACKAGES) | grep -vE '$(WINDOWED)' | xargs -r go test $(TESTFLAGS)
	go list $(PACKAGES) | grep -E '$(WINDOWED)' | xargs -r $(HEADLESS) go test -p 1 $(TESTFLAGS)

test-race: ## run the tests of the packages that share memory between goroutines, under the race detector
	$(MAKE) test PACKAGES='$(CONCURRENT)' TESTFLAGS='-race $(TESTFLAGS)'

test-arm64: ## check under emulation that the NEON code of Align's network gives the plain Go's numbers
	@$(INSTALL) arm64
	GOARCH=arm64 CGO_ENABLED=0 go test -exec qemu-aarch64 -run VerySame ./game/align/internal/network

bench-arm64: ## count the arm64 instructions of one evaluation of Align's network
	@$(INSTALL) arm64
	$(SCRIPTS)/count-arm64.sh

bench: ## run the benchmarks of PACKAGES that match BENCH
	@$(INSTALL) build headless test web database bench
	$(HEADLESS) go test -p 1 -timeout 0 -run '^$$' -bench '$(BENCH)' -benchmem $(TESTFLAGS) $(PACKAGES)

pictures: build ## remake the pictures in docs/pictures
	@$(INSTALL) headless test pictures
	$(HEADLESS) $(SCRIPTS)/pictures.sh build/tetrad docs/pictures

messages: ## remake the template of the window's words, and merge it into each translation
	@$(INSTALL) build messages
	$(SCRIPTS)/messages.sh

fonts: ## cut the typeface in assets/fonts out of Roboto
	@$(INSTALL) fonts
	go mod download $(ROBOTO)
	/usr/bin/python3 $(SCRIPTS)/mkfonts.py "$$(go env GOMODCACHE)/$(ROBOTO)/roboto/ttfs" assets/fonts

align-puzzles: ## remake the puzzles of Align
	go run ./cmd/tools/alignpuzzles

align-book: ## play out the first spheres of the built-in boards, for the computer's opening books
	go run ./game/align/internal/measure book --games 400 game/align/internal/engine/books.json

align-setups: ## choose and test the recommended set-up of each built-in board, under both rules
	go run ./game/align/internal/measure setups --games 100 game/align/search/setups.json game/align/internal/engine/books.json

align-fairness: ## measure whom each built-in board favours, for set-up and the manual
	go run ./game/align/internal/measure fairness --table game/align/search/fairness.json

align-strength: ## measure the levels of Align's computer, its ladder, and how it stands up to scripts
	go run ./game/align/internal/measure levels --games 100 --nodes 30000
	go run ./game/align/internal/measure ladder --games 60 --nodes 30000 --boards cube-5,hex-prism,kepler-hollow
	go run ./game/align/internal/measure scripts --games 200 --nodes 8000

tune-align: ## train the networks of Align's search; then remake its books and set-ups, and measure its fairness and strength
	go run ./game/align/internal/tune -o game/align/internal/engine/weights.json
	go run ./game/align/internal/tune -follow -o game/align/internal/engine/weights-follow.json

match3-levels: ## remake the levels of Match-3 from their designs
	go run ./cmd/tools/match3levels

match3-rates: ## measure how often the computer passes those levels
	go run ./cmd/tools/match3levels -measure

tune-match3: ## tune the weights of Match-3's search; then remake its levels
	go run ./game/match3/search/tune -o game/match3/search/internal/rollout/tuned.go

drain-levels: ## make the levels of Drain that its designs have and its packs lack
	go run ./cmd/tools/puzzlelevels drain

2048-levels: ## likewise for 2048
	go run ./cmd/tools/puzzlelevels 2048

tune-drain: ## tune the weights of Drain's search
	go run ./game/drain/search/tune scoring game/drain/internal/engine/scoring.go
	go run ./game/drain/search/tune clearing game/drain/internal/engine/clearing.go
	go run ./game/drain/search/tune sweeping game/drain/internal/engine/sweeping.go

tune-2048: ## train the networks, tune the weights and fit the risk models of 2048's search
	go run ./game/slide/search/tune networks game/slide/internal/engine/networks.gz
	go run ./game/slide/search/tune weights game/slide/internal/engine/tuned.go
	go run ./game/slide/search/tune risk game/slide/internal/engine/fitted.go

lint: ## run golangci-lint, also on the code that only Windows, macOS or a browser builds; and ESLint and tsc
	@$(INSTALL) build jslint
	$(SCRIPTS)/linter.sh $(LINT_VERSION) run ./...
	GOOS=windows CGO_ENABLED=0 $(SCRIPTS)/linter.sh $(LINT_VERSION) run ./cmd/internal/cli ./cmd/internal/store
	GOOS=darwin CGO_ENABLED=0 $(SCRIPTS)/linter.sh $(LINT_VERSION) run ./cmd/internal/cli ./cmd/internal/platform/desktop/window/system
	GOOS=js GOARCH=wasm CGO_ENABLED=0 $(SCRIPTS)/linter.sh $(LINT_VERSION) run $(JS_PACKAGES)
	npm ci --prefix $(JSLINT) --no-audit --no-fund
	$(JSLINT)/node_modules/.bin/eslint --config $(JSLINT)/eslint.config.js cmd/internal/platform/web $(JSLINT)/eslint.config.js
	$(JSLINT)/node_modules/.bin/tsc --project $(JSLINT)
	$(JSLINT)/node_modules/.bin/tsc --project $(JSLINT)/tsconfig.worker.json

dist-linux: ## pack a tar.gz and a .deb into dist/
	@$(INSTALL) build deb
	$(SCRIPTS)/dist.sh linux '$(VERSION)' '$(LDFLAGS_BUILD)'

dist-windows: ## cross-build a zip into dist/
	@$(INSTALL) windows
	$(SCRIPTS)/dist.sh windows '$(VERSION)' '$(LDFLAGS_BUILD)'

dist-macos: ## on a Mac, pack Tetrad.app into dist/ (untested)
	@$(INSTALL) build
	$(SCRIPTS)/dist.sh macos '$(VERSION)' '$(LDFLAGS_BUILD)'

dist-web: MKWEB_FLAGS := -compress
dist-web: web ## pack the web app into dist/
	$(SCRIPTS)/dist.sh web '$(VERSION)' ''

dist-server: MKWEB_FLAGS := -compress
dist-server: server ## pack the server and the web app, as a tar.gz and a .deb, into dist/
	@$(INSTALL) deb
	$(SCRIPTS)/dist.sh server '$(VERSION)' ''

clean: ## remove build/ and dist/
	rm -rf build dist

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-14s%s\n", $$1, $$2 }' Makefile
