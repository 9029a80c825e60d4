package engine

import (
	"cmp"
	"math"
	"slices"

	"tetrad/game/align"
	"tetrad/lattice"
)

// noTarget stands for the target of a match that has none.
const noTarget = math.MaxInt32

// packer turns a state of the rules into a board.
type packer struct {
	state   *align.State
	lattice *lattice.Lattice
	worths  *worths
	spheres []fill // by cell
	spots   []spot // by cell
}

// pack returns a board of the free cells. Where a large lattice has too many, it
// keeps the most urgent, so the speed and memory of a search do not depend on the
// size of the lattice. The points that a challenge asks for become the solver's target.
func pack(state *align.State) *board { return packSeen(state, nil) }

// packSeen is pack without the lines that a player does not see, unless that would leave nothing to play for.
func packSeen(state *align.State, unseen func(line int) bool) *board {
	l := state.Lattice()
	p := packer{
		state: state, lattice: l, worths: &worthsByAlign[l.Align()],
		spheres: make([]fill, l.Len()), spots: slices.Repeat([]spot{noSpot}, l.Len()),
	}
	for cell := range p.spheres {
		if owner := state.Owner(cell); owner != 0 {
			p.spheres[cell] = oneSphere(owner - 1)
		}
	}
	b := &board{lattice: l, worths: p.worths, align: l.Align(), turn: state.Turn()}
	b.cells, b.complete = p.chooseCells()
	for seat := range b.scores {
		b.scores[seat], b.targets[seat] = state.Score(seat), cmp.Or(state.TargetOf(seat), noTarget)
		b.headStart[seat] = state.Lead(seat) - (state.Score(seat) - state.Score(seat^1))
	}
	if goal, _ := state.Goal(); goal.Kind == align.GoalScore {
		b.targets[goal.Solver] = goal.Score
	}
	for i, cell := range b.cells {
		p.spots[cell], b.free[i] = spot(i), ^tally(0)
		b.open.put(spot(i), true)
	}
	if b.lasts[0] = noSpot; state.Follows() {
		b.inLine = p.inLine(b.cells)
	}
	const blanks = 2
	if b.windows = p.windows(b.cells, unseen); len(b.windows) == blanks {
		b.windows = p.windows(b.cells, nil)
	}
	b.index()
	b.updateGains(&b.open)
	return b
}

// fills appends the fill of each window of a line.
func (p *packer) fills(fills []fill, line []int) []fill {
	var f fill
	for i, cell := range line {
		f += p.spheres[cell]
		if first := i + 1 - p.lattice.Align(); first >= 0 {
			fills = append(fills, f)
			f -= p.spheres[line[first]]
		}
	}
	return fills
}

// tallies returns the tally of every cell of the lattice.
func (p *packer) tallies() []tally {
	tallies := make([]tally, p.lattice.Len())
	var fills []fill
	for _, line := range p.lattice.Lines() {
		fills = p.fills(fills[:0], line)
		var sum tally // of the windows that hold the cell
		for i, cell := range line {
			if i < len(fills) {
				sum += p.worths[fills[i]]
			}
			tallies[cell] += sum
			if first := i + 1 - p.lattice.Align(); first >= 0 {
				sum -= p.worths[fills[first]]
			}
		}
	}
	return tallies
}

// chooseCells returns the free cells to search, and whether they are all that matter.
func (p *packer) chooseCells() (cells []int, complete bool) {
	tallies := p.tallies()
	cells = make([]int, 0, p.state.Free())
	if p.state.Free() <= maxSpots {
		// A cell in no open window is a way to pass, which the prover must try too.
		for cell, sphere := range p.spheres {
			if sphere == 0 {
				cells = append(cells, cell)
			}
		}
		return cells, true
	}
	var allowed []int
	if p.state.Confined() {
		allowed = p.mostUrgent(p.state.Allowed(), tallies, maxSpots/2)
	}
	for _, cell := range allowed {
		tallies[cell] = 0 // so that it is not chosen twice
	}
	for cell, t := range tallies {
		if t != 0 && p.spheres[cell] == 0 {
			cells = append(cells, cell)
		}
	}
	return append(allowed, p.mostUrgent(cells, tallies, maxSpots-len(allowed))...), false
}

// mostUrgent keeps at most so many of some cells, in place.
func (p *packer) mostUrgent(cells []int, tallies []tally, most int) []int {
	if len(cells) <= most {
		return cells
	}
	// Whole numbers sort several times faster than pairs do.
	for i, cell := range cells {
		cells[i] = -(p.urgency(cell, tallies[cell])*lattice.MaxCells + cell)
	}
	slices.Sort(cells)
	cells = cells[:most]
	for i, key := range cells {
		cells[i] = -key % lattice.MaxCells
	}
	return cells
}

// inLine returns the board's field of that name.
func (p *packer) inLine(cells []int) *[maxSpots + 1]spotSet {
	inLine := new([maxSpots + 1]spotSet)
	for i, cell := range cells {
		for _, crossing := range p.lattice.Crossings(cell) {
			for _, other := range p.lattice.Lines()[crossing.Line] {
				inLine[i].put(p.spots[other], other != cell && p.spots[other] != noSpot)
			}
		}
		inLine[noSpot].put(spot(i), p.state.Allows(cell))
	}
	return inLine
}

// urgency ranks a cell, below 1<<15, by the points at stake on it and then by its potential.
func (p *packer) urgency(cell int, t tally) int {
	const scoring = 1 << 14
	if t.scores() || t.other().scores() {
		return scoring + p.state.Gain(cell, 1) + p.state.Gain(cell, 2)
	}
	return min(t.potential()+t.other().potential(), scoring)
}

// windows lists the open windows that hold any of the cells, between two blanks.
func (p *packer) windows(cells []int, unseen func(line int) bool) []window {
	lines, length := p.lattice.Lines(), p.lattice.Align()
	wanted := make([]bool, len(lines))
	for _, cell := range cells {
		for _, crossing := range p.lattice.Crossings(cell) {
			wanted[crossing.Line] = true
		}
	}
	windows := make([]window, 1, 3*len(cells))
	var fills []fill
	for number, line := range lines {
		if !wanted[number] || unseen != nil && unseen(number) {
			continue
		}
		fills = p.fills(fills[:0], line)
		follows := false
		for i, f := range fills {
			spots, held := p.spotsAmong(line[i : i+length])
			open := held > 0 && p.worths[f] != 0
			if open {
				windows = append(windows, window{spots: spots, fill: f, links: p.unlinked(fills, i), follows: follows})
			}
			follows = open
		}
	}
	return append(windows, window{})
}

func (p *packer) spotsAmong(cells []int) (spots [lattice.MaxAlign]spot, count int) {
	for i := range spots {
		spots[i] = noSpot
	}
	for _, cell := range cells {
		if s := p.spots[cell]; s != noSpot {
			spots[count] = s
			count++
		}
	}
	return spots, count
}

// unlinked counts the gaps of a line's open window that no full neighbour has linked.
func (p *packer) unlinked(fills []fill, i int) int8 {
	length := p.lattice.Align()
	for _, f := range fills[max(i-1, 0):min(i+2, len(fills))] {
		if max(f.held(0), f.held(1)) == length {
			return 1
		}
	}
	return int8(length - 1)
}

// index finds the windows through each spot, and their tallies.
func (b *board) index() {
	windows := b.windows[:len(b.windows)-1]
	var counts [maxSpots + 1]int
	for i := 1; i < len(windows); i++ {
		b.addToTallies(&windows[i], b.worths[windows[i].fill])
		for _, s := range windows[i].spots[:b.align] {
			counts[s]++
		}
	}
	b.through = new([maxSpots + 1][]uint16)
	room := make([]uint16, len(windows)*b.align)
	for s, count := range &counts {
		b.through[s], room = room[:0:count], room[count:]
	}
	for i := 1; i < len(windows); i++ {
		for _, s := range windows[i].spots[:b.align] {
			b.through[s] = append(b.through[s], uint16(i))
		}
	}
}
