package place

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"strings"

	"tetrad/render/scene"
)

// spot is where a cell lies in a shape's box. u and w run from -1 to 1 along its longer and its shorter side,
// and v from its bottom to its top. rise is the share of the layers that lie below.
type spot struct{ u, v, w, rise float64 }

// shapes say which cells of its box each shape fills.
var shapes = map[string]func(spot) bool{
	"box":     func(spot) bool { return true },
	"ball":    func(s spot) bool { return s.u*s.u+s.v*s.v+s.w*s.w <= 1.05 },
	"dome":    func(s spot) bool { return s.u*s.u+s.w*s.w+(s.v+1)*(s.v+1)/4 <= 1.05 },
	"tube":    func(s spot) bool { return math.Hypot(s.u, s.w) <= 1.02 },
	"cone":    func(s spot) bool { return math.Hypot(s.u, s.w) <= 1.06-s.rise },
	"pyramid": func(s spot) bool { return max(math.Abs(s.u), math.Abs(s.w)) < 1-s.rise },
	"roof":    func(s spot) bool { return math.Abs(s.w) < 1-s.rise },
	"hex":     func(s spot) bool { return math.Abs(s.u)+math.Abs(s.w)/2 <= 1.05 },
	"disc":    func(s spot) bool { return math.Hypot(s.u, s.v) <= 1.02 },
}

// stamp is how a model is being put down.
type stamp struct {
	at cell
	// turned swaps x and z.
	turned bool
	// colours are the names that stand for others.
	colours map[string]string
	depth   int
}

func (s stamp) turn(c cell) cell {
	if s.turned {
		return cell{c[2], c[1], c[0]}
	}
	return c
}

func (s stamp) place(c cell) cell { return s.at.add(s.turn(c)) }

// brush gives cubes their material: one, or two in a pattern.
type brush struct {
	materials [2]material
	pattern   byte
	// paints says that it only changes cubes that are there.
	paints bool
	// middle is that of the shape that it fills.
	middle scene.Vec3
}

func (b brush) material(at cell) material {
	switch b.pattern {
	case '/':
		return b.materials[at[1]>>1&1]
	case '|':
		return b.materials[(at[0]+at[2])&1]
	case '*':
		const wedges = 12
		from := at.vec().Sub(b.middle)
		return b.materials[int(wedges*(1+math.Atan2(float64(from[0]), float64(from[2]))/(2*math.Pi))+0.5)&1]
	case '~':
		if at.scatter() < 0.2 {
			return b.materials[1]
		}
	}
	return b.materials[0]
}

func (r *reader) brush(word string, s stamp) (b brush, err error) {
	word, b.paints = strings.CutPrefix(word, "=")
	names := []string{word}
	if i := strings.IndexAny(word, "/|*~"); i >= 0 {
		b.pattern, names = word[i], []string{word[:i], word[i+1:]}
	}
	for i, name := range names {
		var known bool
		name = cmp.Or(s.colours[name], name)
		if b.materials[i], known = r.palette[name]; !known {
			return b, fmt.Errorf("there is no colour %q", name)
		}
	}
	return b, nil
}

func (r *reader) fill(at cell, b brush) error {
	if !at.inside() {
		return fmt.Errorf("a cube at %v is too far out; the limits are %d and %d", at, least, least+span-1)
	}
	if !b.paints || r.grid.filled(at) {
		c := cube{at, b.material(at)}
		r.grid.set(c)
		r.piece.cubes = append(r.piece.cubes, c)
	}
	return nil
}

// draw carries out a line that may also stand in a model.
func (r *reader) draw(l line, s stamp) error {
	form := "COLOUR X Y Z WIDTH HEIGHT DEPTH"
	switch l[0] {
	case "put":
		return r.put(l, s)
	case "line":
		form = "COLOUR X Y Z X Y Z"
	case "swarm":
		form += " COUNT SIZE X Y Z"
	default:
		if shapes[l[0]] == nil {
			return fmt.Errorf("there is no command %q", l[0])
		}
	}
	if err := l.expect(form); err != nil {
		return err
	}
	b, badColour := r.brush(l[1], s)
	n, badNumber := numbers(l[2:])
	if err := cmp.Or(badColour, badNumber); err != nil {
		return err
	}
	from, size := cell(n), cell(n[3:])
	switch l[0] {
	case "line":
		return r.fillLine(s.place(from), s.place(size), b)
	case "swarm":
		r.piece.swarms = append(r.piece.swarms, swarm{b, s.place(from), s.turn(size), s.turn(cell(n[8:])), n[6], float32(n[7]) / 100})
		return nil
	default:
		return r.fillShape(shapes[l[0]], s.place(from), s.turn(size), b)
	}
}

func (r *reader) fillShape(holds func(spot) bool, from, size cell, b brush) error {
	if min(size[0], size[1], size[2]) < 1 {
		return errors.New("a width, height or depth is at least 1")
	}
	b.middle = from.times(2).add(size).add(cell{-1, -1, -1}).vec().Mul(0.5)
	for i := range size[0] * size[1] * size[2] {
		at := cell{i % size[0], i / size[0] % size[1], i / size[0] / size[1]}
		along := func(axis int) float64 { return float64(2*at[axis]+1)/float64(size[axis]) - 1 }
		s := spot{along(0), along(1), along(2), float64(at[1]) / float64(size[1])}
		if size[2] > size[0] {
			s.u, s.w = s.w, s.u
		}
		if !holds(s) {
			continue
		}
		if err := r.fill(from.add(at), b); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) fillLine(from, to cell, b brush) error {
	for _, at := range between(from, to) {
		if err := r.fill(at, b); err != nil {
			return err
		}
	}
	return nil
}

// between returns the cells of a straight line, with both its ends.
func between(from, to cell) []cell {
	way := to.add(from.times(-1))
	cells := make([]cell, 1+max(way[0], -way[0], way[1], -way[1], way[2], -way[2]))
	for i := range cells {
		for axis := range way {
			cells[i][axis] = from[axis] + int(math.Round(float64(way[axis]*i)/float64(max(len(cells)-1, 1))))
		}
	}
	return cells
}

// put draws a model at each of some places.
func (r *reader) put(l line, outer stamp) error {
	const deepest = 8
	inner := stamp{turned: outer.turned, colours: map[string]string{}, depth: outer.depth + 1}
	maps.Copy(inner.colours, outer.colours)
	var places []string
	for _, word := range l[min(2, len(l)):] {
		if old, name, swaps := strings.Cut(word, "="); swaps {
			inner.colours[old] = name
		} else if word == "turned" {
			inner.turned = !inner.turned
		} else {
			places = append(places, word)
		}
	}
	n, err := numbers(places)
	switch {
	case err != nil:
		return err
	case len(n) == 0 || len(n)%3 != 0:
		return errors.New(`write "put MODEL X Y Z", with as many places as you like`)
	case r.models[l[1]] == nil:
		return fmt.Errorf("there is no model %q", l[1])
	case inner.depth > deepest:
		return errors.New("a model may not hold itself")
	}
	for ; len(n) > 0; n = n[3:] {
		inner.at = outer.place(cell(n))
		for _, part := range r.models[l[1]] {
			if err := r.draw(part, inner); err != nil {
				return fmt.Errorf("in the model %q: %w", l[1], err)
			}
		}
	}
	return nil
}
