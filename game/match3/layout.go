package match3

import (
	"strings"

	"tetrad/game"
	"tetrad/game/match3/internal/cascade"
	"tetrad/lattice/usererr"
)

const (
	frostMark = "*" // ends a cell's mark, once for each layer
	chainMark = "c" // follows a cube's colour and power
	dealtMark = "?" // stands for a colour that the dealer chooses
	maxFrost  = 2
	// dealt is the colour of a cube that is still to be dealt.
	dealt = -1
)

// things holds the marks of all that is not a cube.
var things = map[string]game.Piece{
	".":  {},
	"-":  {Kind: game.Hole},
	"s":  {Kind: game.Stone},
	"c1": {Kind: game.Crate, Layers: 1},
	"c2": {Kind: game.Crate, Layers: 2},
	"c3": {Kind: game.Crate, Layers: 3},
	"m":  {Kind: game.Moss},
	"k":  {Kind: game.Key},
}

// A layout holds two boards in one text: the pieces, and the frost under them, whose layers pass as a piece's Value.
var (
	pieceLayer = game.Notation{Read: readPiece, Write: writePiece}
	frostLayer = game.Notation{
		Read:  func(mark string) (game.Piece, error) { return game.Piece{Value: strings.Count(mark, frostMark)}, nil },
		Write: func(frost game.Piece) string { return strings.Repeat(frostMark, frost.Value) },
	}
)

// parseLayout reads a level's board. It checks the size first, so that a huge one costs nothing.
func parseLayout(record game.Record) (*game.Board, *cascade.Position, error) {
	rows := record.Challenge.Level.Layout
	if len(rows) == 0 {
		return nil, nil, usererr.New("the level has no layout")
	}
	size := game.Size{W: len(strings.Fields(rows[0])), H: len(rows), D: 1 + strings.Count(rows[0], "|")}
	if size.W == 1 {
		return nil, nil, usererr.New("board row 1: the cells of a layout need spaces between them")
	}
	if err := checkOffered(record.Mesh, size, MinSide); err != nil {
		return nil, nil, err
	}
	board, pieces, err := pieceLayer.Parse(outline(record.Mesh), rows)
	if err != nil {
		return nil, nil, err
	}
	_, frost, err := frostLayer.Parse(outline(record.Mesh), rows)
	position := &cascade.Position{Cubes: pieces}
	for _, layers := range frost {
		position.Frost = append(position.Frost, uint8(layers.Value))
	}
	return board, position, err
}

func formatLayout(board *game.Board, p *cascade.Position) []string {
	frost := make([]game.Piece, len(p.Frost))
	for cell, layers := range p.Frost {
		frost[cell].Value = int(layers)
	}
	rows := pieceLayer.Format(board, p.Cubes)
	for i, frostRow := range frostLayer.Format(board, frost) {
		marks := strings.Fields(rows[i])
		for column, layers := range strings.Fields(frostRow) {
			marks[column] += strings.TrimPrefix(layers, ".")
		}
		rows[i] = strings.Join(marks, " ")
	}
	return rows
}

func readPiece(mark string) (game.Piece, error) {
	bare := strings.TrimRight(mark, frostMark)
	piece, known := things[bare]
	if !known {
		piece, known = readLevelCube(bare)
	}
	switch layers := len(mark) - len(bare); {
	case !known:
		return piece, usererr.New("unknown mark %.40q: a cell is a cube (? or 1 to 9, then x, y, z, b or r if special, then c if chained), "+
			"a crate (c1, c2, c3), k (key), m (moss), s (stone), - (hole) or . (empty), then * for each layer of frost", mark)
	case layers > maxFrost:
		return piece, usererr.New("%.40q has %d layers of frost; the limit is %d", mark, layers, maxFrost)
	case layers > 0 && (piece.Kind == game.Hole || piece.Kind == game.Stone):
		return piece, usererr.New("%q has frost under a hole or a stone, where no cube can thaw it", mark)
	}
	return piece, nil
}

func readLevelCube(mark string) (cube game.Piece, known bool) {
	mark, chained := strings.CutSuffix(mark, chainMark)
	if letter, isDealt := strings.CutPrefix(mark, dealtMark); isDealt {
		cube, known = powers[letter]
		cube.Value = dealt
	} else if mark != "" {
		var err error
		cube, err = readCube(mark)
		known = err == nil
	}
	cube.Chained = chained
	return cube, known
}

func writePiece(piece game.Piece) string {
	for mark, thing := range things {
		if thing == piece {
			return mark
		}
	}
	if piece.Chained {
		return writeCube(piece) + chainMark
	}
	return writeCube(piece)
}
