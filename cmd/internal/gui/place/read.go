package place

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"tetrad/render/scene"
)

// reader carries out the lines of a place's files.
type reader struct {
	Place
	palette map[string]material
	models  map[string][]line
	// model is the name of the one being defined, if any is.
	model string
	// grid holds all that has been drawn, and piece is what it now goes to.
	grid  grid
	piece *Piece
}

// line is the words of a line.
type line []string

// read reads files one after another, as one place. An error names the file and the line.
func read(files fs.FS, names ...string) (*Place, error) {
	r := &reader{palette: map[string]material{"air": {}}, models: map[string][]line{}}
	r.piece, r.sunlight, r.shade, r.ghost = &r.land, scene.RGB(0xffffff), scene.RGB(0xa0a8c8), scene.RGB(0xe4faff)
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		for i, row := range strings.Split(string(text), "\n") {
			row, _, _ = strings.Cut(row, "#")
			if err := r.take(strings.Fields(row)); err != nil {
				return nil, fmt.Errorf("%s: line %d: %w", name, i+1, err)
			}
		}
		if r.model != "" {
			return nil, fmt.Errorf("%s: the model %q has no end", name, r.model)
		}
	}
	place := r.Place
	return &place, nil
}

func (r *reader) take(l line) (err error) {
	switch {
	case len(l) == 0:
	case l[0] == "end":
		r.model = ""
	case r.model != "":
		r.models[r.model] = append(r.models[r.model], l)
	case l[0] == "model":
		if err = l.expect("NAME"); err == nil {
			r.model, r.models[l[1]] = l[1], nil
		}
	case l[0] == "sky":
		err = l.colours("TOP MIDDLE BOTTOM", &r.sky.Top, &r.sky.Middle, &r.sky.Bottom)
	case l[0] == "light":
		err = l.colours("SUNLIGHT SHADE", &r.sunlight, &r.shade)
	case l[0] == "ghost":
		err = l.colours("RRGGBB", &r.ghost)
	case l[0] == "stars":
		r.sky.Stars = 1
	case l[0] == "sun":
		err = r.placeSun(l)
	case l[0] == "colour" || l[0] == "lamp":
		err = r.nameColour(l)
	case l[0] == "piece":
		err = r.beginPiece(l)
	case l[0] == "path":
		err = r.layPath(l)
	default:
		err = r.draw(l, stamp{})
	}
	return err
}

func (r *reader) placeSun(l line) error {
	if err := l.expect("COLOUR ACROSS DOWN"); err != nil {
		return err
	}
	at, err := numbers(l[2:])
	if err != nil {
		return err
	}
	r.sky.SunAt = scene.Vec2{float32(at[0]) / 100, float32(at[1]) / 100}
	r.sky.Sun, err = hexColour(l[1])
	return err
}

func (r *reader) nameColour(l line) error {
	if err := l.expect("NAME RRGGBB"); err != nil {
		return err
	}
	colour, err := hexColour(l[2])
	r.palette[l[1]] = material{colour, l[0] == "lamp"}
	return err
}

func (r *reader) beginPiece(l line) error {
	if len(l) < 3 {
		return errors.New(`write "piece STARS NAME"`)
	}
	stars, err := numbers(l[1:2])
	if err != nil {
		return err
	}
	if stars[0] <= r.piece.Stars {
		return fmt.Errorf("this piece must take more than %d stars", r.piece.Stars)
	}
	r.Pieces = append(r.Pieces, Piece{Name: strings.Join(l[2:], " "), Stars: stars[0]})
	r.piece = &r.Pieces[len(r.Pieces)-1]
	return nil
}

// expect checks that the command is followed by as many words as a form has.
func (l line) expect(form string) error {
	if len(l) != strings.Count(form, " ")+2 {
		return fmt.Errorf(`write "%s %s"`, l[0], form)
	}
	return nil
}

func (l line) colours(form string, into ...*scene.Colour) error {
	err := l.expect(form)
	for i := 0; i < len(into) && err == nil; i++ {
		*into[i], err = hexColour(l[i+1])
	}
	return err
}

func hexColour(word string) (scene.Colour, error) {
	value, err := strconv.ParseUint(word, 16, 24)
	if err != nil || len(word) != 6 {
		return scene.Colour{}, fmt.Errorf("%q is no colour; write six hex digits, as in ff8800", word)
	}
	return scene.RGB(uint32(value)), nil
}

func numbers(words []string) ([]int, error) {
	const most = 200
	values := make([]int, len(words))
	for i, word := range words {
		var err error
		if values[i], err = strconv.Atoi(word); err != nil || values[i] < -most || values[i] > most {
			return nil, fmt.Errorf("%q is no whole number from %d to %d", word, -most, most)
		}
	}
	return values, nil
}
