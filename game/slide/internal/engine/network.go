package engine

const (
	// Stages is the number of networks. The first serves until the tiles add up to lateSum, and the second from then on.
	Stages  = 2
	lateSum = 4096
	// certain is the value of a position that cannot be lost.
	certain = 1 << 24
	// sixBits sizes the table that all patterns of six cells share.
	sixBits = 21
)

// The patterns of four cells. Each lies on the board in four rotations.
const (
	edgeRow = iota
	middleRow
	cornerSquare
	sideSquare
	fourPatterns
)

// The patterns of six cells: an axe is a row and two cells of the next, and a block three cells of two rows.
// Each lies on the board in four rotations and their mirror images.
const (
	edgeAxe = iota
	middleAxe
	edgeBlock
	middleBlock
	sixPatterns
)

// Network is an n-tuple network for the 4×4 board: a weight for every content of each
// pattern. Their sum values a position after a move, from 0 to certain, by how long the game will go on.
type Network struct {
	fours [fourPatterns][1 << 16]int32
	// sixes is nil in the first stage, which is safe enough without. A weight for every content of six cells
	// would take 256 MB, but few contents ever arise in play, so they share a table by their hashes.
	sixes *[1 << sixBits]int32
}

func (n *Network) value(p packed) int32 {
	q := p.transposed()
	a, b, c, d := p, p.halfTurned(), q.flipped(), q.flipped().halfTurned()
	value := n.weighFours(a) + n.weighFours(b) + n.weighFours(c) + n.weighFours(d)
	if n.sixes != nil {
		value += n.weighSixes(a) + n.weighSixes(b) + n.weighSixes(c) + n.weighSixes(d)
	}
	return value
}

// weighFours adds up the patterns at the board's first rows.
func (n *Network) weighFours(p packed) int32 {
	w := &n.fours
	return w[edgeRow][uint16(p)] + w[middleRow][uint16(p>>16)] + w[cornerSquare][p.square()] + w[sideSquare][(p>>4).square()]
}

// weighSixes adds up the patterns at the board's first rows, and at its last.
func (n *Network) weighSixes(p packed) int32 {
	w, q := n.sixes, p.flipped()
	return w[slot(edgeAxe, p.axe())] + w[slot(middleAxe, (p>>16).axe())] + w[slot(edgeBlock, p.block())] + w[slot(middleBlock, (p>>16).block())] +
		w[slot(edgeAxe, q.axe())] + w[slot(middleAxe, (q>>16).axe())] + w[slot(edgeBlock, q.block())] + w[slot(middleBlock, (q>>16).block())]
}

// slot returns the place in the table of a pattern of six cells with some content.
func slot(pattern, content packed) packed {
	return (content + pattern<<24) * 0x9e3779b97f4a7c15 >> (64 - sixBits)
}

// Networks holds the network of each stage.
type Networks [Stages]Network

// NewNetworks returns networks that know nothing.
func NewNetworks() *Networks {
	all := new(Networks)
	all[1].sixes = new([1 << sixBits]int32)
	return all
}

func (all *Networks) forSum(sum int) *Network { return &all[min(sum/lateSum, Stages-1)] }
