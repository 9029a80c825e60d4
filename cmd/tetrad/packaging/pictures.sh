#!/bin/sh
# Usage: pictures.sh TETRAD FOLDER
# Remakes the manual's pictures by playing the real game. It needs a display of its own.
set -eu

tetrad=$1
out=$2
scratch=$(mktemp -d)
game=
trap '[ -z "$game" ] || kill "$game"; rm -rf "$scratch"' EXIT
export TETRAD_HOME="$scratch/home"
mkdir -p "$out"

ffmpeg() { command ffmpeg -nostdin -loglevel error -y "$@"; }

open() {
	[ -z "$game" ] || { kill "$game" && wait "$game"; }
	"$tetrad" "$@" &
	game=$!
	window=$(xdotool search --sync --onlyvisible --all --pid "$game" --name Tetrad)
	xdotool windowmove --sync "$window" 0 0 windowfocus "$window" mousemove 2000 1000 sleep 3
}

# screen POINTER ARGUMENTS... records the window, with the pointer if POINTER is 1.
screen() {
	pointer=$1
	shift
	ffmpeg -f x11grab -draw_mouse "$pointer" -framerate 15 -video_size 1280x720 -i "$DISPLAY" "$@"
}

shot() { screen 0 -frames:v 1 -vf "scale=${2:-640}:-1:flags=lanczos" -q:v 4 "$out/$1.jpg"; }

# played MOVES GAME OPTIONS... opens a game that the computer has begun.
played() {
	moves=$1
	shift
	"$tetrad" new "$@" --seed 7 | "$tetrad" solve - --level normal --max-moves "$moves" >"$scratch/game.json"
	open play "$scratch/game.json"
}

# take X Y glides to a point and clicks it.
take() {
	eval "$(xdotool getmouselocation --shell)"
	for step in 1 2 3 4; do
		xdotool mousemove $((X + ($1 - X) * step / 4)) $((Y + ($2 - Y) * step / 4)) sleep 0.03
	done
	xdotool sleep 0.6 click 1 sleep 0.9
}

open
shot home
played 14 drain && xdotool key p sleep 1 && shot drain
played 9 match3 --mesh hex && shot match3
played 900 2048 && xdotool key p sleep 1 && shot 2048
played 12 drain --size 6x6x6 && shot drain-deep
open edit kepler
shot editor 960

for name in cube-5 hex-prism kepler-hollow; do
	played 24 align --lattice "$name"
	screen 0 -frames:v 1 -vf 'crop=980:720:290:0,scale=440:-1:flags=lanczos' -q:v 4 "$out/$name.jpg"
done

cat >"$scratch/match.json" <<'RECORD'
{"format": 1, "game": "align", "lattice": "cube-5", "target": 8, "moves": [
 "0,0,0", "4,1,1", "1,0,0", "4,1,2", "2,0,0", "4,1,3", "3,0,0", "0,4,4", "1,1,1", "1,4,4", "2,2,2", "2,4,4"]}
RECORD
open play "$scratch/match.json"
xdotool mousemove 800 330
screen 1 -t 11 -c:v utvideo "$scratch/film.avi" &
filming=$!
# The spheres 3,3,3, 4,1,4, 4,4,4, 3,4,4 and 4,0,0, as the view opens.
take 813 201
take 845 130
take 937 77
take 845 71
take 807 630
wait "$filming"
ffmpeg -i "$scratch/film.avi" -filter_complex \
	'fps=12,scale=800:-1:flags=lanczos,split[a][b];[a]palettegen[colours];[b][colours]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle' \
	"$out/align.gif"
