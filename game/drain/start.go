package drain

import (
	"cmp"
	"slices"

	"tetrad/game"
	"tetrad/game/internal/chance"
	"tetrad/game/internal/keys"
	"tetrad/lattice"
	"tetrad/lattice/usererr"
)

const (
	minSide     = 2 // of a dealt board; a given one may be thinner
	maxFlatSide = 64
	maxDeepSide = 8
	minColours  = 2
	maxColours  = 9

	// A record without colours is dealt in these, so they must never change.
	// Computer play finds the deep board about as hard in them as the flat one.
	defaultColours = 5

	offeredBoards usererr.Term = "cubic boards: flat from 2x2 to 64x64, and deep from 2x2x2 to 8x8x8"

	clearableDeal = "clearable"
	randomDeal    = "random"
)

// Defaults returns the options of a new game.
func Defaults() game.Record { return Offers()[0] }

// Offers returns the options of a new game on the flat board and on the deep one.
func Offers() []game.Record {
	flat := game.Record{Format: game.Format, Game: "drain", Colours: defaultColours, Deal: clearableDeal}
	deep := flat
	flat.Size, deep.Size = game.Size{W: 16, H: 16, D: 1}, game.Size{W: 6, H: 6, D: 6}
	return []game.Record{flat, deep}
}

// options are the keys of a record that Drain takes.
type options struct {
	seed     uint64
	size     game.Size
	colours  int
	deal     string
	rows     []string
	solution []game.Move
}

func optionsOf(r game.Record) (options, error) {
	switch {
	case r.Mesh != lattice.Cubic:
		return options{}, usererr.New("there is no Drain on the %v mesh; it offers %s", r.Mesh, offeredBoards)
	case r.Colours != 0 && (r.Colours < minColours || r.Colours > maxColours):
		return options{}, usererr.New("colours is %d; Drain offers %d to %d", r.Colours, minColours, maxColours)
	}
	deal, err := keys.Word("deal", r.Deal, clearableDeal, randomDeal)
	return options{r.Seed, r.Size, r.Colours, deal, r.Board, r.Solution},
		cmp.Or(keys.Only(r, "drain", "size", "colours", "deal", "board", "solution", "challenge"), err)
}

// Start is Drain's game.Rules. It deals a board unless the record has one. The
// record that it returns has a Solution only if that clears the board.
func Start(record game.Record) (game.State, game.Record, error) {
	o, err := optionsOf(record)
	if err != nil {
		return nil, game.Record{}, err
	}
	setUp := o.dealBoard
	if o.rows != nil {
		setUp = o.takeBoard
	}
	state, err := setUp()
	if err != nil {
		return nil, game.Record{}, err
	}
	if record.Challenge != nil {
		if state.challenge, err = newChallenge(*record.Challenge, state); err != nil {
			return nil, game.Record{}, usererr.New("challenge: %w", err)
		}
		record.Challenge = new(state.challenge.Challenge)
	}
	record.Size, record.Colours, record.Deal, record.Board, record.Solution = o.size, o.colours, o.deal, state.Rows(), o.solution
	return state, record, nil
}

// nearestOffer returns the size closest to this one that can be dealt.
func nearestOffer(size game.Size) game.Size {
	longest := maxFlatSide
	if size.D > 1 {
		longest = maxDeepSide
	}
	return game.Size{
		W: min(max(size.W, minSide), longest),
		H: min(max(size.H, minSide), longest),
		D: min(max(size.D, 1), longest),
	}
}

// dealBoard also fills in the options that were left out, and the dealer's solution.
func (o *options) dealBoard() (*State, error) {
	o.size, o.colours = cmp.Or(o.size, Defaults().Size), cmp.Or(o.colours, defaultColours)
	if o.size != nearestOffer(o.size) {
		return nil, usererr.New("there is no Drain of size %v; it offers %s", o.size, offeredBoards)
	}
	board, err := game.NewBoard(game.Box, o.size)
	if err != nil {
		return nil, err
	}
	w, source := newWell(board), chance.Deal(o.seed)
	var bricks []uint8
	if o.deal == randomDeal {
		bricks, o.solution = dealRandom(w, o.colours, &source), nil
	} else {
		bricks, o.solution = dealClearable(w, o.colours, &source)
	}
	return newState(w, bricks), nil
}

// takeBoard also makes the options fit the board that is given.
func (o *options) takeBoard() (*State, error) {
	w, bricks, err := parse(o.rows)
	if err != nil {
		return nil, err
	}
	o.size, o.colours = nearestOffer(w.Size()), max(o.colours, int(slices.Max(bricks)), minColours)
	if !w.clears(bricks, o.solution) {
		o.solution = nil
	}
	return newState(w, bricks), nil
}

// clears reports whether a line is legal and leaves no brick.
func (w *well) clears(bricks []uint8, line []game.Move) bool {
	bricks = slices.Clone(bricks)
	unwatched := func(_, _ int) {}
	for _, m := range line {
		cell, err := w.aim(bricks, m)
		if err != nil {
			return false
		}
		w.fall(bricks, w.take(bricks, cell), unwatched)
		w.closeUp(bricks, unwatched)
	}
	return slices.Max(bricks) == 0
}
