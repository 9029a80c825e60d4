// Package layout holds what the rules of 2048 and its search both need to know
// about a board: where tiles slide, and where and how many new ones appear.
package layout

import (
	"bytes"
	"math/bits"
	"slices"
	"strings"

	"tetrad/game"
	"tetrad/game/internal/chance"
	"tetrad/lattice"
)

const (
	// MaxCells is the size of the largest board.
	MaxCells = 64
	// FourOdds is the chance of a 4 on the boards that get one new tile a move.
	FourOdds = 1.0 / float32(len(classicBag))
)

var classicBag = [...]uint8{2, 1, 1, 1, 1, 1, 1, 1, 1, 1}

// Ranks holds the tile on each cell as a power of two, or 0 where there is none.
type Ranks [MaxCells]uint8

// Way is a direction of play.
type Way struct {
	Move game.Move
	Step lattice.Cell
	// Rows cover the board; each begins at the side that tiles move toward.
	Rows [][]int
}

// Layout is immutable.
type Layout struct {
	Board *game.Board
	// Ways come in opposite pairs.
	Ways []Way
	// Spawns is the number of tiles that appear after a move, room allowing.
	Spawns int
	// bag holds the ranks of new tiles, each entry as likely as another.
	bag []uint8
	// favoured marks the cells that take new tiles while any of them is empty.
	favoured uint64
}

var moveOrder = []game.Move{"left", "right", "up", "down", "in", "out", "up-left", "down-right", "up-right", "down-left"}

// New lays out a board of at most MaxCells.
func New(board *game.Board, edgeSpawns bool) *Layout {
	l := &Layout{Board: board}
	l.Spawns, l.bag = spawns(board)
	for _, axis := range board.Axes() {
		back := lattice.Cell{}.Sub(axis)
		l.Ways = append(l.Ways,
			Way{Move: moveName(board.Place(axis)), Step: axis, Rows: board.Rows(back)},
			Way{Move: moveName(board.Place(back)), Step: back, Rows: board.Rows(axis)})
	}
	slices.SortFunc(l.Ways, func(a, b Way) int { return slices.Index(moveOrder, a.Move) - slices.Index(moveOrder, b.Move) })
	for cell := range board.Len() {
		if !edgeSpawns || len(board.Neighbours(cell)) < len(l.Ways) {
			l.favoured |= 1 << cell
		}
	}
	return l
}

// SpawnsAnywhere reports whether every empty cell is as likely to get a new tile.
func (l *Layout) SpawnsAnywhere() bool { return bits.OnesCount64(l.favoured) == l.Board.Len() }

// Empty returns the number of cells without a tile.
func (l *Layout) Empty(ranks *Ranks) int { return bytes.Count(ranks[:l.Board.Len()], []byte{0}) }

// Openings appends the cells on which the next tile may appear, each as likely as another.
func (l *Layout) Openings(cells []int, ranks *Ranks) []int {
	var empty uint64
	for cell, rank := range ranks[:l.Board.Len()] {
		if rank == 0 {
			empty |= 1 << cell
		}
	}
	if empty&l.favoured != 0 {
		empty &= l.favoured
	}
	for ; empty != 0; empty &= empty - 1 {
		cells = append(cells, bits.TrailingZeros64(empty))
	}
	return cells
}

// Spawn adds the tiles that follow a move, and appends their cells.
func (l *Layout) Spawn(cells []int, ranks *Ranks, source *chance.Source) []int {
	var room [MaxCells]int
	for range l.Spawns {
		openings := l.Openings(room[:0], ranks)
		if len(openings) == 0 {
			break
		}
		cell := openings[source.IntN(len(openings))]
		ranks[cell] = l.bag[source.IntN(len(l.bag))]
		cells = append(cells, cell)
	}
	return cells
}

// spawns makes up for the room and the extra directions of hex and deep boards, on
// which even random play would go far. More tiles alone do not harden the large
// cube, since they merge as fast as they come; more kinds of tile do.
func spawns(board *game.Board) (count int, bag []uint8) {
	switch {
	case board.Size().D > 3:
		return 4, []uint8{1, 2, 3, 4}
	case len(board.Axes()) > 2:
		return 2, classicBag[:]
	}
	return 1, classicBag[:]
}

// moveName names a step by how it looks from the front.
func moveName(place [3]float64) game.Move {
	var words []string
	for _, look := range []struct {
		along              float64
		negative, positive string
	}{{place[2], "in", "out"}, {place[1], "down", "up"}, {place[0], "left", "right"}} {
		if look.along < 0 {
			words = append(words, look.negative)
		} else if look.along > 0 {
			words = append(words, look.positive)
		}
	}
	return game.Move(strings.Join(words, "-"))
}
