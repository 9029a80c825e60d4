package rollout

// Weights say what the parts of a position are worth, in points.
type Weights struct {
	// Line, Bomb and Rainbow are for a special cube that is left standing.
	Line, Bomb, Rainbow float64

	// The rest are for levels, and are counted against what is still to be done.

	// Colour is for a cube to collect, and Special for a line to set off. Bombs and rainbows count for more.
	Colour, Special float64
	// Frost, Crate, Chain and Moss are for a layer that a goal names, and Blocker for one that is only in the way.
	Frost, Crate, Chain, Moss, Blocker float64
	// Corner is the factor by which a layer grows if no run can pass through its cell.
	Corner float64
	// KeyStep is for each cell under a key, and for each layer that blocks it there.
	KeyStep float64
}
