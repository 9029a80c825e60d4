package drain

import (
	"cmp"
	"slices"

	"tetrad/game"
	"tetrad/game/internal/chance"
	"tetrad/game/internal/options"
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

	offeredBoards = "cubic boards: flat from 2x2 to 64x64, and deep from 2x2x2 to 8x8x8"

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

// Start is Drain's game.Rules. It deals a board unless the record has one. The
// record that it returns has a Solution only if that clears the board.
func Start(record game.Record) (game.State, game.Record, error) {
	if err := checkOptions(record); err != nil {
		return nil, game.Record{}, err
	}
	var err error
	if record.Deal, err = options.Word("deal", record.Deal, clearableDeal, randomDeal); err != nil {
		return nil, game.Record{}, err
	}
	setUp := dealBoard
	if record.Board != nil {
		setUp = takeBoard
	}
	state, err := setUp(&record)
	if err != nil {
		return nil, game.Record{}, err
	}
	if record.Challenge != nil {
		if state.challenge, err = newChallenge(*record.Challenge, state); err != nil {
			return nil, game.Record{}, usererr.New("challenge: %w", err)
		}
		record.Challenge = new(state.challenge.Challenge)
	}
	record.Board = state.well.format(state.bricks)
	return state, record, nil
}

func checkOptions(record game.Record) error {
	switch {
	case record.Mesh != lattice.Cubic:
		return usererr.New("there is no Drain on the %v mesh; it offers %s", record.Mesh, offeredBoards)
	case record.Colours != 0 && (record.Colours < minColours || record.Colours > maxColours):
		return usererr.New("colours is %d; Drain offers %d to %d", record.Colours, minColours, maxColours)
	}
	return options.Only(record, "drain", "size", "colours", "deal", "board", "solution", "challenge")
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

func dealBoard(record *game.Record) (*State, error) {
	record.Size = cmp.Or(record.Size, Defaults().Size)
	if record.Size != nearestOffer(record.Size) {
		return nil, usererr.New("there is no Drain of size %v; it offers %s", record.Size, offeredBoards)
	}
	record.Colours = cmp.Or(record.Colours, defaultColours)
	board, err := game.NewBoard(game.Box, record.Size)
	if err != nil {
		return nil, err
	}
	w, source := newWell(board), chance.Deal(record.Seed)
	var bricks []uint8
	if record.Deal == randomDeal {
		bricks, record.Solution = dealRandom(w, record.Colours, &source), nil
	} else {
		bricks, record.Solution = dealClearable(w, record.Colours, &source)
	}
	return newState(w, bricks), nil
}

func takeBoard(record *game.Record) (*State, error) {
	w, bricks, err := parse(record.Board)
	if err != nil {
		return nil, err
	}
	record.Size = nearestOffer(w.Size())
	record.Colours = max(record.Colours, int(slices.Max(bricks)), minColours)
	if !w.clears(bricks, record.Solution) {
		record.Solution = nil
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
