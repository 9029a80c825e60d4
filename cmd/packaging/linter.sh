#!/bin/sh
# Usage: linter.sh VERSION ARGUMENT...
# Runs that version of golangci-lint, which is built into build/tools if it is nowhere to be found.
set -eu

version=$1
shift
own=$PWD/build/tools

for linter in golangci-lint "$(go env GOPATH)/bin/golangci-lint" "$own/golangci-lint"; do
	if "$linter" --version 2>/dev/null | grep -q "version v\{0,1\}$version "; then
		exec "$linter" "$@"
	fi
done

echo "Installing golangci-lint $version into $own" >&2
GOOS='' GOARCH='' GOBIN=$own go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$version"
exec "$own/golangci-lint" "$@"
