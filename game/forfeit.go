package game

// The moves by which a seat loses a game of two seats. No list of legal moves has them.
const (
	// Resign gives up for the seat to move.
	Resign Move = "resign"
	// Timeout says that the seat to move has run out of time.
	Timeout Move = "timeout"
)

var resignations = [...]Move{"resign 1", "resign 2"}

// ResignFor returns the move by which a seat, counted from 0, gives up whoever is to move.
func ResignFor(seat int) Move { return resignations[seat] }

// Forfeits returns the seat that loses by a move as records spell it, if it is such a move. Turn is the seat to move.
func (m Move) Forfeits(turn int) (seat int, ok bool) {
	switch m {
	case Resign, Timeout:
		return turn, true
	case ResignFor(0):
		return 0, true
	case ResignFor(1):
		return 1, true
	default:
		return 0, false
	}
}

// IsForfeit reports whether a seat loses by a move as records spell it.
func (m Move) IsForfeit() bool {
	_, ok := m.Forfeits(0)
	return ok
}
