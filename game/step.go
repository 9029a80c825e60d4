package game

// Piece is what stands on a cell. The zero Piece is an empty cell.
type Piece struct {
	// Value is a colour from 1 to 9, a 2048 tile's number, or in Align the owner, 1 or 2.
	Value int
	Power Power
	// Axis is the place in Board.Axes of the row that a Line piece clears.
	Axis uint8
	// Kind tells a Match-3 level's other things from its cubes. Their Value is 0.
	Kind PieceKind
	// Layers counts the hits, from 1 to 3, that a Crate still takes.
	Layers uint8
	// Chained is true of a cube that stands in runs but cannot move.
	Chained bool
}

// PieceKind says what sort of thing a Piece is.
type PieceKind uint8

// The kinds of piece. Only the levels of Match-3 have any but Cube.
const (
	Cube  PieceKind = iota
	Hole            // no part of the board: cubes fall past it
	Stone           // never moves or breaks
	Crate           // never moves; loses a layer to a blast, or to a run beside it
	Moss            // a crate of one layer that spreads after a move that cleared none
	Key             // moves like a cube, never breaks, and leaves at the foot of a column
)

// Power is what a special Match-3 cube does when it goes.
type Power uint8

// The powers.
const (
	Plain   Power = iota
	Line          // clears its row along one axis
	Bomb          // clears the cells around it
	Rainbow       // clears a colour
)

// StepKind says what happened in a Step.
type StepKind uint8

// The kinds of step. Cells are numbered as in the game's lattice.
const (
	// Appeared puts Piece on the cell To, in place of whatever stood there.
	Appeared StepKind = iota
	// Dropped brings a new Piece down onto To from above the board.
	Dropped
	// Moved carries Piece from From to To: a swap, a slide or a shuffle.
	Moved
	// Fell is a move under gravity.
	Fell
	// Merged carries Piece from From to To, where it is used up. Both halves of
	// a merge have one, even if From is To; the result Appeared a beat later.
	Merged
	// Went takes Piece off the cell From.
	Went
	// Fired says that the special Piece on From reached the cell To. It changes nothing by itself.
	Fired
	// Shuffled announces that its beat reshuffles the board. It changes nothing by itself.
	Shuffled
	// Linked draws a link of Piece's owner from the cell From, the end nearer the move, to To.
	Linked
	// Scored awards Points, earned around the cell To.
	Scored
	// Slid carries Piece from From one cell down, straight or aslant, to To. Beats
	// of these follow one another while cubes flow round an obstacle.
	Slid
	// Cracked takes a layer off the crate on To, and leaves Piece. The last layer Went.
	Cracked
	// Unchained frees the cube on To, and leaves Piece.
	Unchained
	// Thawed takes a layer of frost off the floor of To. It changes no piece.
	Thawed
	// Exited takes the key off From, through the exit below it.
	Exited
	// Grew spreads the moss on From to To, where Piece takes the place of a cube.
	Grew
	// Finale announces that a level is won: the beats after it only add points. It changes nothing by itself.
	Finale
	// Spent trades a spare move for the special Piece, which takes the place of what stood on To.
	Spent
)

// Step is one visible thing that a move did. The old pieces plus the steps give
// the new pieces; animation and sound read nothing else.
type Step struct {
	Kind StepKind
	// Beat orders steps in time, from 0 without gaps. Steps of one beat happen
	// at once: all their pieces leave their cells before any arrives.
	Beat     int
	From, To int
	Piece    Piece
	Points   int
	// Wave counts a Match-3 cascade from 1; it is 0 elsewhere.
	Wave int
}

// Points adds up what steps earned.
func Points(steps []Step) int {
	total := 0
	for _, step := range steps {
		total += step.Points
	}
	return total
}

// Apply changes pieces, indexed by cell, by steps that are in the order of their beats.
func Apply(pieces []Piece, steps []Step) {
	for len(steps) > 0 {
		var beat []Step
		beat, steps = CutBeat(steps)
		for _, step := range beat {
			if step.Leaves() {
				pieces[step.From] = Piece{}
			}
		}
		for _, step := range beat {
			if step.arrives() {
				pieces[step.To] = step.Piece
			}
		}
	}
}

// CutBeat splits steps into those of their first beat and the rest.
func CutBeat(steps []Step) (beat, rest []Step) {
	n := 0
	for n < len(steps) && steps[n].Beat == steps[0].Beat {
		n++
	}
	return steps[:n], steps[n:]
}

// Leaves reports whether the step empties the cell From.
func (s Step) Leaves() bool {
	return s.Kind == Moved || s.Kind == Fell || s.Kind == Merged || s.Kind == Went || s.Kind == Slid || s.Kind == Exited
}

// arrives reports whether the step leaves its piece on the cell To.
func (s Step) arrives() bool {
	switch s.Kind {
	case Appeared, Dropped, Moved, Fell, Slid, Cracked, Unchained, Grew, Spent:
		return true
	default:
		return false
	}
}
