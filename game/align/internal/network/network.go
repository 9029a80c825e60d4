// Package network is the small graph network that values positions of Align and suggests moves.
//
// It sees a position as spots, the free cells, and the open windows that join them, so
// one network serves every lattice. Each spot holds a row of numbers. In a round, each window
// adds up the rows of its spots and tells them the result, and each spot makes a new row of what it
// held and what it heard. After three rounds a spot knows of the forks that its threats would lead to.
package network

const (
	// MaxSpots is the most spots that a position may have.
	MaxSpots = 256
	// Kinds is the number of kinds of window.
	Kinds = 12

	rounds     = 3
	hiddenRows = 2
)

// Position is what the network sees.
type Position struct {
	Spots []Spot
	// Extra is nil, or has more features for each spot.
	Extra   []Spot
	Windows []Window
	// Match says how the match stands. One of its numbers must always be 1: its weights are the biases.
	Match [2]Row
}

// features counts those of each spot.
func (p *Position) features() int {
	if p.Extra == nil {
		return len(Spot{})
	}
	return 2 * len(Spot{})
}

// Spot holds features of a cell, in which SpotUnit stands for 1. All are 0 if the cell is out of play.
type Spot [8]uint8

// SpotUnit is the usual size of a spot's features.
const SpotUnit = 16

// Window joins the first Count of its Spots, which is at least one.
type Window struct {
	Spots       [8]uint8
	Count, Kind uint8
}

// Network holds the weights.
type Network struct {
	Input  Layer               `json:"input"`
	Rounds [rounds]Round       `json:"rounds"`
	Hidden [hiddenRows]Context `json:"hidden"`
	// Value weighs the hidden rows, and Policy the last row of a spot.
	Value  [hiddenRows]Row `json:"value"`
	Policy [1]Row          `json:"policy"`
}

// Layer weighs what a spot holds, and the summary of the whole position.
type Layer struct {
	Own     Matrix  `json:"own"`
	Context Context `json:"context"`
}

// Round is a layer that also weighs what a spot hears from its windows.
type Round struct {
	Layer
	Gates Gates  `json:"gates"`
	Heard Matrix `json:"heard"`
}

// Gates holds, for each kind of window, the factors of the sum of its spots and the biases that are then added.
type Gates struct {
	Factors [Kinds]Row `json:"factors"`
	Biases  [Kinds]Row `json:"biases"`
}

// Context weighs a summary.
type Context [len(summary{})]Matrix

// summary is a position as a whole: the match, and then the highest and the total of the spots' rows.
type summary [4]Row

const (
	highestRow, totalRow = 2, 3
	// totalScale brings a total over the spots to about the size of one spot's row.
	totalScale = 1.0 / 32
)

// Rows lists all the weights, in a fixed order.
func (n *Network) Rows() [][]Row {
	rows := [][]Row{n.Value[:], n.Policy[:]}
	for _, m := range n.matrices() {
		rows = append(rows, m[:])
	}
	for i := range n.Rounds {
		rows = append(rows, n.Rounds[i].Gates.Factors[:], n.Rounds[i].Gates.Biases[:])
	}
	return rows
}

func (n *Network) matrices() []*Matrix {
	matrices, contexts := []*Matrix{&n.Input.Own}, []*Context{&n.Input.Context}
	for i := range n.Rounds {
		r := &n.Rounds[i]
		matrices, contexts = append(matrices, &r.Own, &r.Heard), append(contexts, &r.Context)
	}
	for i := range n.Hidden {
		contexts = append(contexts, &n.Hidden[i])
	}
	for _, c := range contexts {
		for i := range c {
			matrices = append(matrices, &c[i])
		}
	}
	return matrices
}
