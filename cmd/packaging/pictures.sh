#!/bin/sh
# Usage: pictures.sh TETRAD FOLDER
# Remakes the manual's pictures by playing the real game. It needs a display of its own.
set -eu

tetrad=$1
out=$2
scratch=$(mktemp -d)
game= levels=
trap 'close; rm -rf "$scratch"' EXIT
export TETRAD_HOME="$scratch/home" LC_ALL=C
mkdir -p "$out"

ffmpeg() { command ffmpeg -nostdin -loglevel error -y "$@"; }

close() { [ -z "$game" ] || { kill "$game" && wait "$game"; }; }

# pass N gives the home three stars on each of the first N levels of Match-3.
pass() {
	mkdir -p "$TETRAD_HOME"
	seq "$1" | sed 's/.*/{"format":1,"id":"&","challenge":"match3-&","stars":3,"when":"2026-01-01T00:00:00Z"}/' >"$TETRAD_HOME/progress.jsonl"
}

# Each game has an empty home, so that no notice speaks of the one before.
open() {
	close
	rm -rf "$TETRAD_HOME"
	[ -z "$levels" ] || pass "$levels"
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

# press X Y SECONDS clicks a button, and waits with the pointer out of sight.
press() { xdotool mousemove "$1" "$2" sleep 0.3 click 1 mousemove 2000 1000 sleep "$3"; }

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
levels=57
open
levels=
press 912 659 1 && press 870 300 2 && shot map # Match-3's page, and its Levels
open play match3 --challenge match3-188 --seed 7
press 740 400 2 && shot level # past the opening card
played 14 drain && xdotool key p sleep 1 && shot drain
played 9 match3 --mesh hex && shot match3
played 900 2048 && xdotool key p sleep 1 && shot 2048
played 12 drain --size 6x6x6 && shot drain-deep
played 99 align --opening swap && press 1020 626 15 && shot review 960
open edit kepler-hollow
shot editor 960

# A narrow window has the phone's layout.
phone() { xdotool windowsize --sync "$window" 390 720 sleep 3 && screen 0 -frames:v 1 -vf crop=390:720:0:0 "$scratch/phone$1.png"; }
open && phone 1
played 15 align --recommended && phone 2
open play match3 --challenge match3-44 --seed 7 && press 740 400 1 && phone 3
ffmpeg -i "$scratch/phone%d.png" -vf tile=3x1:padding=12:color=gray -frames:v 1 -q:v 4 "$out/phone.jpg"

for name in cube-5 hex-prism kepler-hollow; do
	played 25 align --opening swap --lattice "$name"
	screen 0 -frames:v 1 -vf 'crop=590:640:285:50,scale=440:-1:flags=lanczos' -q:v 4 "$out/$name.jpg"
done

cat >"$scratch/match.json" <<'RECORD'
{"format": 1, "game": "align", "lattice": "cube-5", "target": 8, "moves": [
 "0,0,0", "4,1,1", "1,0,0", "4,1,2", "2,0,0", "4,1,3", "3,0,0", "0,4,4", "1,1,1", "1,4,4", "2,2,2", "2,4,4"]}
RECORD
open play "$scratch/match.json"
xdotool mousemove 690 330
screen 1 -t 11 -c:v utvideo "$scratch/film.avi" &
filming=$!
# The spheres 3,3,3, 4,1,4, 4,4,4, 3,4,4 and 4,0,0, as the view opens.
take 688 236
take 693 188
take 798 121
take 724 110
take 651 644
wait "$filming"
ffmpeg -i "$scratch/film.avi" -filter_complex \
	'fps=12,scale=800:-1:flags=lanczos,split[a][b];[a]palettegen[colours];[b][colours]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle' \
	"$out/align.gif"
