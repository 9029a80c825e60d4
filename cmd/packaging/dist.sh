#!/bin/sh
# Usage: dist.sh linux|windows|macos|web|server VERSION LDFLAGS
# Builds a system's packages into dist/. Run it through make, from the top of the checkout.
set -eu
umask 022

system=$1 version=$2 ldflags="-s -w $3"
here=cmd/packaging
work=build/dist-$system

# notices [PROGRAM] prints the licences of Go and of every module in the program, with those of the code that they bundle.
notices() {
	echo "Tetrad is built with the following software."
	notice Roboto assets/fonts/LICENSE
	notice Go "$(go env GOROOT)/LICENSE" "$(go env GOROOT)"/../../share/doc/golang-*-go/copyright
	go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' "${1:-./cmd/tetrad}" |
		sort -u | while read -r module release folder; do
		notice "$module $release" "$folder"/LICEN[CS]E* "$folder"/COPYING* "$folder"/NOTICE* \
			"$folder/glfw/LICENSE.md"
	done
}

# notice TITLE FILE... prints those of the files that exist, and fails if none does.
notice() {
	title=$1 found=
	shift
	printf '\n======== %s ========\n' "$title"
	for file; do
		[ ! -f "$file" ] || { echo && cat "$file" && found=yes; }
	done
	[ -n "$found" ] || { echo "dist.sh: found no licence for $title" >&2 && return 1; }
}

# stage builds the program into $work/$name, beside its licences and its manual.
stage() {
	name=tetrad-$version-$system-$(go env GOARCH)
	mkdir "$work/$name"
	go build -trimpath -buildmode=pie -ldflags "$ldflags" -o "$work/$name/" ./cmd/tetrad
	notices >"$work/$name/NOTICES.txt"
	cp LICENSE "$work/$name/LICENSE.txt"
	cp -R README.md docs "$work/$name/"
}

pack_linux() {
	stage
	cp "$here/tetrad.desktop" "$here/tetrad.bash" "$here/tetrad.fish" "$work/$name/"
	go run "./$here/mkman" >"$work/$name/tetrad.6"
	cp "$work/icons/256.png" "$work/$name/tetrad.png"
	tar -C "$work" --owner=0 --group=0 -czf "dist/$name.tar.gz" "$name"
	echo "Wrote dist/$name.tar.gz"
}

pack_deb() {
	from=$work/$name root=$work/deb
	share=$root/usr/share
	install -D "$from/tetrad" "$root/usr/games/tetrad"
	mkdir "$root/usr/bin"
	ln -s ../games/tetrad "$root/usr/bin/tetrad"
	install -D -m 644 "$here/debian-overrides" "$share/lintian/overrides/tetrad"
	install -D -m 644 "$from/tetrad.desktop" "$share/applications/tetrad.desktop"
	install -D -m 644 "$here/tetrad.metainfo.xml" "$share/metainfo/game.tetrad.Tetrad.metainfo.xml"
	install -D -m 644 "$here/tetrad.mime.xml" "$share/mime/packages/tetrad.xml"
	install -D -m 644 "$from/tetrad.bash" "$share/bash-completion/completions/tetrad"
	install -D -m 644 "$from/tetrad.fish" "$share/fish/vendor_completions.d/tetrad.fish"
	install -D -m 644 "$from/tetrad.6" "$share/man/man6/tetrad.6"
	gzip -9n "$share/man/man6/tetrad.6"
	for icon in "$work"/icons/*.png; do
		size=$(basename "$icon" .png)
		install -D -m 644 "$icon" "$share/icons/hicolor/${size}x$size/apps/tetrad.png"
	done
	mkdir -p "$share/doc/tetrad"
	cp -R "$from/README.md" "$from/NOTICES.txt" "$from/docs" "$share/doc/tetrad/"
	libc=$(objdump -p "$from/tetrad" | sed -n 's/.* GLIBC_\([0-9.]*\)$/\1/p' | sort -V | tail -n 1)
	seal_deb tetrad "$here/debian-control"
}

# seal_deb PACKAGE CONTROL packs the files under $root.
seal_deb() {
	doc=$root/usr/share/doc/$1 arch=$(dpkg --print-architecture)
	sed "s|doc/tetrad/|doc/$1/|" LICENSE "$here/debian-copyright" >"$doc/copyright"
	sed "s/^tetrad/$1/; s/@VERSION@/$version/; s/@DATE@/$(date -R)/" "$here/debian-changelog" | gzip -9n >"$doc/changelog.gz"
	mkdir "$root/DEBIAN"
	(cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
	sed "s/@VERSION@/$version/; s/@ARCH@/$arch/; s/@LIBC@/${libc-}/; s/@SIZE@/$(du -sk "$root/usr" | cut -f 1)/" "$2" >"$root/DEBIAN/control"
	dpkg-deb --root-owner-group -Zxz --build "$root" "dist/$1_${version}_$arch.deb" >/dev/null
	echo "Wrote dist/$1_${version}_$arch.deb"
}

pack_windows() {
	export GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc
	x86_64-w64-mingw32-windres -I "$work/icons" -I "$here" -O coff -o "$work/resources.o" "$here/tetrad.rc"
	ldflags="$ldflags -linkmode external -extldflags '-static \"$PWD/$work/resources.o\"'"
	stage
	runtime=/usr/share/doc/mingw-w64-common/copyright
	[ ! -f $runtime ] || notice "MinGW-w64 runtime" $runtime >>"$work/$name/NOTICES.txt"
	rm -f "dist/$name.zip"
	(cd "$work" && zip -qr "../../dist/$name.zip" "$name")
	echo "Wrote dist/$name.zip"
}

# pack_macos needs a Mac, for its C compiler and for iconutil.
pack_macos() {
	[ "$(uname -s)" = Darwin ] || { echo "dist.sh: Tetrad.app can be built only on a Mac" >&2 && exit 1; }
	stage
	contents=dist/Tetrad.app/Contents
	rm -rf dist/Tetrad.app
	mkdir -p "$contents/MacOS" "$work/tetrad.iconset"
	mv "$work/$name/tetrad" "$contents/MacOS/"
	mv "$work/$name" "$contents/Resources"
	for size in 16 32 128 256; do
		cp "$work/icons/$size.png" "$work/tetrad.iconset/icon_${size}x$size.png"
	done
	iconutil -c icns -o "$contents/Resources/tetrad.icns" "$work/tetrad.iconset"
	sed "s/@VERSION@/${version%%[-+]*}/" "$here/Info.plist" >"$contents/Info.plist"
	codesign --force --sign - dist/Tetrad.app
	echo "Wrote dist/Tetrad.app"
}

pack_web() {
	name=tetrad-$version-web
	cp -R build/web "$work/$name"
	cp LICENSE "$work/$name/LICENSE.txt"
	(export GOOS=js GOARCH=wasm && notices ./cmd/tetrad-web) >"$work/$name/NOTICES.txt"
	tar -C "$work" -czf "dist/$name.tar.gz" "$name"
	echo "Wrote dist/$name.tar.gz"
}

pack_server() {
	name=tetrad-server-$version-$(go env GOOS)-$(go env GOARCH)
	from=$work/$name root=$work/deb
	mkdir "$from"
	cp -R build/tetrad-server build/web docs/server.md "$here/tetrad-server.service" "$from/"
	cp LICENSE "$from/LICENSE.txt"
	(export CGO_ENABLED=0 && notices ./cmd/tetrad-server) >"$from/NOTICES.txt"
	(export GOOS=js GOARCH=wasm && notices ./cmd/tetrad-web) >"$from/web/NOTICES.txt"
	tar -C "$work" --owner=0 --group=0 -czf "dist/$name.tar.gz" "$name"
	echo "Wrote dist/$name.tar.gz"

	mkdir -p "$root/usr/bin" "$root/usr/lib/tetrad-server" "$root/usr/share/doc/tetrad-server"
	cp -R "$from/tetrad-server" "$from/web" "$root/usr/lib/tetrad-server/"
	cp "$from/server.md" "$from/NOTICES.txt" "$root/usr/share/doc/tetrad-server/"
	ln -s ../lib/tetrad-server/tetrad-server "$root/usr/bin/tetrad-server"
	install -D -m 644 "$from/tetrad-server.service" "$root/usr/lib/systemd/system/tetrad-server.service"
	seal_deb tetrad-server "$here/debian-server-control"
}

rm -rf "$work"
mkdir -p "$work/icons" dist
go run "./$here/mkicon" "$work/icons"
case $system in
linux)
	pack_linux
	pack_deb
	;;
windows) pack_windows ;;
macos) pack_macos ;;
web) pack_web ;;
server) pack_server ;;
esac
