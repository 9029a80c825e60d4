#!/bin/sh
# Usage: install-needs.sh GROUP...
# Installs the system packages that these groups of tools lack. Without apt it lists them instead.
set -eu

missing=

# need PACKAGE PROBE... notes a Debian package as missing if the probe fails.
need() {
	package=$1
	shift
	"$@" >/dev/null 2>&1 || missing="$missing $package"
}
program() { command -v "$1"; }
header() { printf '#include <%s>\n' "$1" | cc -E -; }
# Debian keeps PostgreSQL's programs off the PATH.
postgres() { ls /usr/lib/postgresql/*/bin/initdb || program initdb; }
# Only dpkg can tell about a package with no program or header; other systems get the benefit of the doubt.
installed() { ! program dpkg-query || dpkg-query -W -f '${Status}\n' "$1" | grep -q 'ok installed'; }

for group; do
	case $(uname -s)/$group in
	Linux/build)
		need gcc cc --version
		need libc6-dev header stdlib.h
		need pkg-config program pkg-config
		need ca-certificates installed ca-certificates
		need libgl-dev header GL/glx.h
		need libgl1-mesa-dri installed libgl1-mesa-dri
		need libx11-dev header X11/Xlib.h
		need libxcursor-dev header X11/Xcursor/Xcursor.h
		need libxi-dev header X11/extensions/XInput2.h
		need libxinerama-dev header X11/extensions/Xinerama.h
		need libxrandr-dev header X11/extensions/Xrandr.h
		need libxxf86vm-dev installed libxxf86vm-dev
		;;
	Linux/headless)
		need xvfb program xvfb-run
		need xauth program xauth
		;;
	Linux/test)
		need gettext program msgfmt
		need gettext-base program ngettext
		need chromium program "${CHROMIUM:-chromium}"
		need xdotool program xdotool
		need xclip program xclip
		need openbox program openbox
		need wmctrl program wmctrl
		need x11-utils program xwininfo
		need x11-xkb-utils program setxkbmap
		need fonts-dejavu-core installed fonts-dejavu-core
		need fonts-wqy-microhei installed fonts-wqy-microhei
		;;
	Linux/database) need postgresql postgres ;;
	Linux/bench) need x11-apps program xwd ;;
	Linux/fonts) need python3-fonttools installed python3-fonttools ;;
	Linux/arm64) need qemu-user program qemu-aarch64 ;;
	Linux/pictures) need ffmpeg program ffmpeg ;;
	*/build) need gcc cc --version ;;
	*/web) need wabt program wat2wasm ;;
	*/jslint) need npm program npm ;;
	*/messages) need gettext program msgmerge ;;
	*/deb) need dpkg program dpkg-deb ;;
	*/windows)
		need gcc-mingw-w64-x86-64 program x86_64-w64-mingw32-gcc
		need zip program zip
		;;
	esac
done
[ -n "$missing" ] || exit 0

if ! program apt-get >/dev/null; then
	cat >&2 <<TEXT
Tetrad needs these packages (Debian's names):$missing
Install them and try again. To build and test on other systems:
  Fedora  sudo dnf install gcc pkgconf libglvnd-devel mesa-dri-drivers libX11-devel libXcursor-devel \\
            libXi-devel libXinerama-devel libXrandr-devel libXxf86vm-devel xorg-x11-server-Xvfb xorg-x11-xauth \\
            chromium wabt xdotool xclip openbox wmctrl xprop xwininfo setxkbmap \\
            gettext postgresql-server dejavu-sans-fonts wqy-microhei-fonts
  Arch    sudo pacman -S gcc pkgconf mesa libx11 libxcursor libxi libxinerama libxrandr libxxf86vm \\
            xorg-server-xvfb xorg-xauth chromium wabt xdotool xclip openbox wmctrl xorg-xprop xorg-xwininfo xorg-setxkbmap gettext postgresql ttf-dejavu wqy-microhei
  macOS   xcode-select --install
TEXT
	exit 1
fi

sudo=
if [ "$(id -u)" != 0 ]; then
	if ! program sudo >/dev/null; then
		echo "Tetrad needs some packages, and there is no sudo. As root, run: apt-get install$missing" >&2
		exit 1
	fi
	sudo=sudo
fi

echo "Installing with ${sudo:+sudo }apt-get:$missing" >&2
# One unreachable source must not stop the rest: the install says if a package is not to be had.
$sudo apt-get -qq update || true
# shellcheck disable=SC2086 # $missing is a list of words.
$sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 install --no-install-recommends $missing
