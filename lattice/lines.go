package lattice

// Crossing places a cell on a line: the cell is Lines()[Line][At].
type Crossing struct{ Line, At int32 }

// Lines returns every maximal unbroken row of at least Align cells, as cell numbers in order.
func (l *Lattice) Lines() [][]int { return l.lines }

// Crossings returns the lines through cell i.
func (l *Lattice) Crossings(i int) []Crossing {
	return l.crossings[l.firstCrossing[i]:l.firstCrossing[i+1]]
}

// Rows returns every maximal unbroken row along a non-zero step, however
// short, as cell numbers in the step's order. Each cell is in exactly one.
func (l *Lattice) Rows(step Cell) [][]int {
	next, continues := l.successors(step)
	var rows [][]int
	all := make([]int, 0, l.Len())
	for first := range l.Len() {
		if continues[first] {
			continue
		}
		start := len(all)
		for i := first; i != noCell; i = next[i] {
			all = append(all, i)
		}
		rows = append(rows, all[start:len(all):len(all)])
	}
	return rows
}

const noCell = -1

// successors returns the cell a step on from each cell, and whether each has one a step back.
// Taking a step keeps cells in their order, so one pass finds them all without a look-up.
func (l *Lattice) successors(step Cell) (next []int, continues []bool) {
	cells := l.design.Cells
	next, continues = make([]int, len(cells)), make([]bool, len(cells))
	ahead := 0
	for i, c := range cells {
		wanted := c.Add(step)
		for ahead < len(cells)-1 && compareCells(cells[ahead], wanted) < 0 {
			ahead++
		}
		next[i] = noCell
		if cells[ahead] == wanted {
			next[i], continues[ahead] = ahead, true
		}
	}
	return next, continues
}

func (l *Lattice) findLines() {
	l.firstCrossing = make([]int, l.Len()+1)
	for _, step := range l.Directions() {
		for _, row := range l.Rows(step) {
			if len(row) < l.Align() {
				continue
			}
			l.lines = append(l.lines, row)
			for _, i := range row {
				l.firstCrossing[i+1]++
			}
		}
	}
	for i := range l.Len() {
		l.firstCrossing[i+1] += l.firstCrossing[i]
	}
	l.crossings = make([]Crossing, l.firstCrossing[l.Len()])
	filled := make([]int, l.Len())
	for number, line := range l.lines {
		for at, i := range line {
			l.crossings[l.firstCrossing[i]+filled[i]] = Crossing{Line: int32(number), At: int32(at)}
			filled[i]++
		}
	}
}
