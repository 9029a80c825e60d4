package drain

import (
	"strconv"
	"strings"
	"unicode"

	"tetrad/game"
	"tetrad/lattice/usererr"
)

var notation = game.Notation{
	Read: func(mark string) (game.Piece, error) {
		if len(mark) != 1 || mark[0] < '1' || mark[0] > '0'+maxColours {
			return game.Piece{}, usererr.New("unknown mark %.10q: a brick is 1 to 9, an empty cell is a full stop", mark)
		}
		return piece(mark[0] - '0'), nil
	},
	Write:  func(p game.Piece) string { return strconv.Itoa(p.Value) },
	Packed: true,
}

// ReadBoard turns the text of a board file into the rows of a record's Board.
// The text is either rows of digits, top first, among which blank lines do not
// count, or a game ID of Simon Tatham's Same Game such as "2x2c3s2:1,3,1,3".
func ReadBoard(text string) ([]string, error) {
	split := splitRows
	if looksLikeGameID(text) {
		split = gameIDRows
	}
	rows, err := split(text)
	if err != nil {
		return nil, err
	}
	w, bricks, err := parse(rows)
	if err != nil {
		return nil, err
	}
	return w.format(bricks), nil
}

var errTooManyRows = usererr.New("board row %d: the limit is %d rows", maxFlatSide+1, maxFlatSide)

func splitRows(text string) ([]string, error) {
	var rows []string
	for line := range strings.Lines(text) {
		if row := strings.TrimSpace(line); row != "" {
			rows = append(rows, row)
		}
		if len(rows) > maxFlatSide {
			return nil, errTooManyRows
		}
	}
	return rows, nil
}

func (w *well) format(bricks []uint8) []string {
	pieces := make([]game.Piece, len(bricks))
	for cell, colour := range bricks {
		pieces[cell] = piece(colour)
	}
	return notation.Format(w.Board, pieces)
}

func parse(rows []string) (*well, []uint8, error) {
	if err := checkExtent(rows); err != nil {
		return nil, nil, err
	}
	board, pieces, err := notation.Parse(game.Box, rows)
	if err != nil {
		return nil, nil, err
	}
	if size := board.Size(); size.D > 1 && max(size.W, size.H, size.D) > maxDeepSide {
		return nil, nil, usererr.New("the board is %v; the limit for a deep one is %d cells a side", size, maxDeepSide)
	}
	w, bricks := newWell(board), make([]uint8, len(pieces))
	for cell, p := range pieces {
		bricks[cell] = uint8(p.Value)
	}
	return w, bricks, w.checkSettled(bricks)
}

// checkExtent refuses text that is too large for any board before it is parsed.
// A row across all the slices of the largest deep board is as long as a flat one.
func checkExtent(rows []string) error {
	if len(rows) > maxFlatSide {
		return errTooManyRows
	}
	for i, row := range rows {
		marks, bars := 0, 0
		for _, r := range row {
			if r == '|' {
				bars++
			} else if !unicode.IsSpace(r) {
				marks++
			}
			if marks > maxFlatSide || bars >= maxDeepSide {
				return usererr.New("board row %d: it is past the limit of %d cells, or %d slices of %d",
					i+1, maxFlatSide, maxDeepSide, maxDeepSide)
			}
		}
	}
	return nil
}

var (
	errFloating = usererr.New("the brick is floating over an empty cell")
	errGap      = usererr.New("the brick has an empty column to its left; columns close up, leaving no gap")
)

// checkSettled refuses a position that play could not leave behind.
func (w *well) checkSettled(bricks []uint8) error {
	var err error
	refuse := func(cause error) carry {
		return func(from, _ int) {
			if err == nil {
				err = usererr.New("board row %d: %w: %w", w.TextRow(from), w.textColumn(from), cause)
			}
		}
	}
	// Settling changes bricks only if they are refused.
	for _, column := range w.columns {
		drop(bricks, column, refuse(errFloating))
	}
	w.closeUp(bricks, refuse(errGap))
	return err
}

func (w *well) textColumn(cell int) error {
	c := w.Cell(cell)
	if w.Size().D > 1 {
		return usererr.New("slice %d, column %d", c.Z+1, c.X+1)
	}
	return usererr.New("column %d", c.X+1)
}
