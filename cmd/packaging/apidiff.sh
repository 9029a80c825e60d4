#!/bin/sh
# Usage: apidiff.sh VERSION [COMMIT]
# Fails if a released Go name has changed incompatibly. The release's names are kept in released.api, so that
# a shallow clone can be checked too. With a commit, that file is made again from it instead.
set -eu

version=$1
released=$PWD/cmd/packaging/released.api
apidiff=$PWD/build/tools/apidiff

if ! go version -m "$apidiff" 2>/dev/null | grep -qF "$version"; then
	echo "Installing apidiff $version into build/tools" >&2
	GOBIN=$PWD/build/tools go install "golang.org/x/exp/cmd/apidiff@$version"
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if [ $# = 2 ]; then
	git archive "$2" -- . ':!cmd' | tar -x -C "$work" # nothing under cmd can be imported
	cd "$work" && GOFLAGS=-trimpath "$apidiff" -m -w "$released" tetrad
	exit
fi

# apidiff succeeds whatever it finds, and names every internal package on standard error.
changes=$("$apidiff" -m -incompatible "$released" tetrad 2>"$work/log") || { cat "$work/log" >&2 && exit 1; }
[ -z "$changes" ] || { printf 'These changes break released names:\n%s\n' "$changes" >&2 && exit 1; }
