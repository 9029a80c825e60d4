#!/bin/sh
# Usage: dist.sh linux|windows VERSION LDFLAGS
# Builds a system's packages into dist/. Run it through make, from the top of the checkout.
set -eu
umask 022

system=$1 version=$2 ldflags="-s -w $3"
here=cmd/tetrad/packaging
work=build/dist-$system

# notices prints the licences of Go and of every module in the program, with those of the code that they bundle.
notices() {
	echo "Tetrad is built with the following software."
	notice Go "$(go env GOROOT)/LICENSE" "$(go env GOROOT)"/../../share/doc/golang-*-go/copyright
	go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/tetrad |
		sort -u | while read -r module release folder; do
		notice "$module $release" "$folder"/LICEN[CS]E* "$folder"/COPYING* "$folder"/NOTICE* \
			"$folder/glfw/LICENSE.md" "$folder/font/gofont/ttfs/README"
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
	go build -trimpath -ldflags "$ldflags" -o "$work/$name/" ./cmd/tetrad
	notices >"$work/$name/NOTICES.txt"
	cp LICENSE "$work/$name/LICENSE.txt"
	cp -R README.md docs "$work/$name/"
}

pack_linux() {
	stage
	cp "$here/tetrad.desktop" "$work/$name/"
	cp "$work/icons/256.png" "$work/$name/tetrad.png"
	tar -C "$work" --owner=0 --group=0 -czf "dist/$name.tar.gz" "$name"
	echo "Wrote dist/$name.tar.gz"
}

pack_deb() {
	from=$work/$name root=$work/deb arch=$(dpkg --print-architecture)
	install -D "$from/tetrad" "$root/usr/bin/tetrad"
	install -D -m 644 "$from/tetrad.desktop" "$root/usr/share/applications/tetrad.desktop"
	for icon in "$work"/icons/*.png; do
		size=$(basename "$icon" .png)
		install -D -m 644 "$icon" "$root/usr/share/icons/hicolor/${size}x$size/apps/tetrad.png"
	done
	mkdir -p "$root/DEBIAN" "$root/usr/share/doc/tetrad"
	cp -R "$from/README.md" "$from/docs" "$root/usr/share/doc/tetrad/"
	{ cat LICENSE && echo && cat "$from/NOTICES.txt"; } >"$root/usr/share/doc/tetrad/copyright"

	libc=$(objdump -p "$from/tetrad" | sed -n 's/.* GLIBC_\([0-9.]*\)$/\1/p' | sort -V | tail -n 1)
	sed -e "s/@VERSION@/$version/; s/@ARCH@/$arch/; s/@LIBC@/$libc/; s/@SIZE@/$(du -sk "$root/usr" | cut -f 1)/" \
		"$here/debian-control" >"$root/DEBIAN/control"
	dpkg-deb --root-owner-group -Zxz --build "$root" "dist/tetrad_${version}_$arch.deb" >/dev/null
	echo "Wrote dist/tetrad_${version}_$arch.deb"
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

rm -rf "$work"
mkdir -p "$work/icons" dist
go run "./$here/mkicon" "$work/icons"
case $system in
linux)
	pack_linux
	pack_deb
	;;
windows) pack_windows ;;
esac
