package lattice

import "fmt"

// Figures are the counts by which to judge a board.
type Figures struct {
	Name       string `json:"name"`
	Mesh       Mesh   `json:"mesh"`
	Align      int    `json:"align"`
	Cells      int    `json:"cells"`
	Directions int    `json:"directions"`
	Lines      int    `json:"lines"`
	Windows    int    `json:"windows"`  // runs of Align consecutive cells of a line
	Segments   int    `json:"segments"` // gaps between consecutive cells of a line
	MinLines   int    `json:"min_lines"`
	MaxLines   int    `json:"max_lines"`
	// Histogram[n] counts the cells that lie on n lines, for n up to MaxLines.
	Histogram []int `json:"histogram"`
	// Dead counts the cells that lie on no line.
	Dead int `json:"dead"`
}

// Figures analyses the board.
func (l *Lattice) Figures() Figures {
	f := Figures{
		Name: l.Name(), Mesh: l.Mesh(), Align: l.Align(),
		Cells: l.Len(), Directions: len(l.Directions()), Lines: len(l.lines),
	}
	for _, line := range l.lines {
		f.Windows += len(line) - l.Align() + 1
		f.Segments += len(line) - 1
	}
	f.MinLines = f.Directions
	histogram := make([]int, f.Directions+1)
	for i := range l.Len() {
		n := len(l.Crossings(i))
		histogram[n]++
		f.MinLines, f.MaxLines = min(f.MinLines, n), max(f.MaxLines, n)
	}
	f.Histogram, f.Dead = histogram[:f.MaxLines+1], histogram[0]
	return f
}

// HighestScore returns what a player who held every sphere would score: a link on each segment.
func (f Figures) HighestScore() int { return f.Segments }

// Warnings returns a sentence for each thing that makes the board a poor one, the worst first.
func (f Figures) Warnings() []string {
	if f.Lines == 0 {
		return []string{fmt.Sprintf("No line of %d spheres fits, so no match can start on this board.", f.Align)}
	}
	var warnings []string
	if f.Dead > 0 {
		warnings = append(warnings, spheresLie(f.Dead)+" on no line and can never score.")
	}
	if weak := f.Histogram[1]; weak > 0 && f.MaxLines > 2 {
		warnings = append(warnings, fmt.Sprintf("%s on only one line, while the best is on %d.", spheresLie(weak), f.MaxLines))
	}
	return warnings
}

func spheresLie(n int) string {
	if n == 1 {
		return "1 sphere lies"
	}
	return fmt.Sprintf("%d spheres lie", n)
}
