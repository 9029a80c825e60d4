package drain

import (
	"slices"

	"tetrad/game"
	"tetrad/game/internal/chance"
)

// A record may hold only a seed, so every draw on chance in this file is fixed for ever.

// patience is how many lone bricks the dealer passes, on average, before it repaints one.
const patience = 4

func dealRandom(w *well, colours int, source *chance.Source) []uint8 {
	bricks := make([]uint8, w.Len())
	for cell := range bricks {
		bricks[cell] = uint8(1 + source.IntN(colours))
	}
	return bricks
}

// dealClearable returns a board and a line that clears it. It plays a random
// deal, and where lone bricks pile up it repaints one, as if it had been dealt
// so. If the last few bricks cannot be helped, it begins again.
func dealClearable(w *well, colours int, source *chance.Source) ([]uint8, []game.Move) {
	// Working toward one corner keeps fresh bricks, which can take any colour, at hand until the end.
	sweep := identity(w.Len())
	distance := func(cell int) int { c := w.Cell(cell); return c.X + c.Y + c.Z }
	slices.SortStableFunc(sweep, func(a, b int) int { return distance(b) - distance(a) })
	for {
		dealt := dealRandom(w, colours, source)
		d := dealer{
			well: w, source: source, sweep: sweep,
			dealt: dealt, bricks: slices.Clone(dealt), origin: identity(w.Len()), barred: make([]uint16, w.Len()),
		}
		if line, cleared := d.playOut(); cleared {
			return d.dealt, line
		}
	}
}

// dealer plays one deal, repainting it on the way.
type dealer struct {
	*well
	source *chance.Source
	// sweep is the order in which cells are tried, less those that are empty for good.
	sweep []int
	// dealt is the starting board and bricks the present one.
	dealt, bricks []uint8
	// origin gives the starting cell of the brick that is now on a cell.
	origin []int
	// barred has, by starting cell, a bit for the colour of each group that went
	// from beside the brick. In such a colour it would have gone too, and spoilt the line.
	barred []uint16
}

func (d *dealer) playOut() (line []game.Move, cleared bool) {
	var clicks []int
	for {
		for len(d.sweep) > 0 && d.bricks[d.sweep[0]] == 0 {
			d.sweep = d.sweep[1:]
		}
		if len(d.sweep) == 0 {
			break
		}
		cell, found := d.choose()
		if !found {
			return nil, false
		}
		d.play(cell)
		clicks = append(clicks, cell)
	}
	for _, cell := range clicks {
		line = append(line, game.Move(d.CellName(cell)))
	}
	return line, true
}

// choose returns a cell to click, repainting a brick if need be.
func (d *dealer) choose() (cell int, found bool) {
	for _, cell := range d.sweep {
		if d.bricks[cell] == 0 {
			continue
		}
		if d.clickable(d.bricks, cell) || d.source.IntN(patience) == 0 && d.pairUp(cell, true) {
			return cell, true
		}
	}
	for _, discreet := range []bool{true, false} {
		for _, cell := range d.sweep {
			if d.bricks[cell] != 0 && d.pairUp(cell, discreet) {
				return cell, true
			}
		}
	}
	return 0, false
}

// pairUp tries to give a lone brick and one of its neighbours the same colour.
func (d *dealer) pairUp(cell int, discreet bool) bool {
	for _, neighbour := range d.Neighbours(cell) {
		if d.bricks[neighbour] == 0 {
			continue
		}
		if d.repaint(neighbour, d.bricks[cell], discreet) || d.repaint(cell, d.bricks[neighbour], discreet) {
			return true
		}
	}
	return false
}

// repaint changes a brick's colour, now and in the deal, if the line so far
// allows it. To be discreet it must also leave the starting board with as many
// like neighbours as chance gave it.
func (d *dealer) repaint(cell int, colour uint8, discreet bool) bool {
	origin := d.origin[cell]
	if d.barred[origin]&(1<<colour) != 0 || discreet && d.pairs(origin, colour) != d.pairs(origin, d.dealt[origin]) {
		return false
	}
	d.bricks[cell], d.dealt[origin] = colour, colour
	return true
}

// pairs counts the neighbours of a cell that have a colour in the deal.
func (d *dealer) pairs(cell int, colour uint8) int {
	n := 0
	for _, neighbour := range d.Neighbours(cell) {
		if d.dealt[neighbour] == colour {
			n++
		}
	}
	return n
}

func (d *dealer) play(cell int) {
	colour := d.bricks[cell]
	group := d.take(d.bricks, cell)
	for _, gone := range group {
		for _, neighbour := range d.Neighbours(gone) {
			if d.bricks[neighbour] != 0 {
				d.barred[d.origin[neighbour]] |= 1 << colour
			}
		}
	}
	follow := func(from, to int) { d.origin[to] = d.origin[from] }
	d.fall(d.bricks, group, follow)
	d.closeUp(d.bricks, follow)
}

// identity returns the numbers from 0 to n-1.
func identity(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}
