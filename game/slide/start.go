// Package slide holds the rules of 2048: tiles slide across a flat, deep or hex
// board, and equal neighbours merge.
package slide

import (
	"cmp"
	"errors"
	"math/bits"
	"strconv"

	"tetrad/game"
	"tetrad/game/internal/chance"
	"tetrad/game/internal/keys"
	"tetrad/game/slide/internal/layout"
	"tetrad/lattice"
	"tetrad/lattice/usererr"
)

// The values of a record's Spawn: where new tiles appear.
const (
	SpawnAnywhere = "anywhere"
	SpawnEdge     = "edge"
)

// The limits of a flat board's width and height.
const (
	MinSide = 2
	MaxSide = 8
)

const (
	name         = "2048"
	openingTiles = 2
	largestRead  = 1 << 30
)

var (
	flatSize  = game.Size{W: 4, H: 4, D: 1}
	hexSize   = game.Size{W: 5, H: 5, D: 1}
	smallCube = game.Size{W: 3, H: 3, D: 3}
	largeCube = game.Size{W: 4, H: 4, D: 4}
)

var notation = game.Notation{
	Read:  readTile,
	Write: func(p game.Piece) string { return strconv.Itoa(p.Value) },
}

// Defaults returns the options of a new game: 4×4, with new tiles anywhere.
func Defaults() game.Record {
	return game.Record{Format: game.Format, Game: name, Size: flatSize, Spawn: SpawnAnywhere}
}

// Offers returns the defaults of each kind of board: flat, the two cubes and the hexagon.
func Offers() []game.Record {
	small, large, hex := Defaults(), Defaults(), Defaults()
	small.Size, large.Size = smallCube, largeCube
	hex.Mesh, hex.Size = lattice.Hex, hexSize
	return []game.Record{Defaults(), small, large, hex}
}

// options are the keys of a record that 2048 takes.
type options struct {
	seed  uint64
	mesh  lattice.Mesh
	size  game.Size
	spawn string
	rows  []string
}

func optionsOf(r game.Record) (options, error) {
	spawn, err := keys.Word("spawn", r.Spawn, SpawnAnywhere, SpawnEdge)
	return options{r.Seed, r.Mesh, r.Size, spawn, r.Board}, cmp.Or(keys.Only(r, name, "mesh", "size", "spawn", "board", "challenge"), err)
}

// Start is the game.Rules of 2048. It fills in the board, its size and where tiles appear.
func Start(record game.Record) (game.State, game.Record, error) {
	o, err := optionsOf(record)
	if err != nil {
		return nil, game.Record{}, err
	}
	open := deal
	if len(o.rows) > 0 {
		open = read
	}
	s, err := open(o)
	if err != nil {
		return nil, game.Record{}, err
	}
	if record.Challenge != nil {
		if err := s.setChallenge(*record.Challenge); err != nil {
			return nil, game.Record{}, usererr.New("challenge: %w", err)
		}
		record.Challenge = new(*s.challenge)
	}
	record.Spawn, record.Size, record.Board = o.spawn, s.Board().Size(), s.Rows()
	return s, record, nil
}

func newState(board *game.Board, o options) *State {
	return &State{layout: layout.New(board, o.spawn == SpawnEdge), source: chance.Play(o.seed)}
}

func deal(o options) (*State, error) {
	outline, usual := boardOf(o.mesh)
	size := cmp.Or(o.size, usual)
	if err := checkOffered(o.mesh, size); err != nil {
		return nil, err
	}
	board, err := game.NewBoard(outline, size)
	if err != nil {
		return nil, err
	}
	s, source := newState(board, o), chance.Deal(o.seed)
	for range openingTiles {
		cells := s.layout.Openings(nil, &s.ranks)
		s.ranks[cells[source.IntN(len(cells))]] = 1
	}
	return s, nil
}

func read(o options) (*State, error) {
	outline, _ := boardOf(o.mesh)
	board, pieces, err := notation.Parse(outline, o.rows)
	if err != nil {
		return nil, err
	}
	if err := checkOffered(o.mesh, board.Size()); err != nil {
		return nil, err
	}
	s := newState(board, o)
	for cell, piece := range pieces {
		if piece.Value != 0 {
			s.ranks[cell] = uint8(bits.TrailingZeros(uint(piece.Value)))
		}
	}
	if s.Best() == 0 {
		return nil, usererr.New("the board has no tile")
	}
	return s, nil
}

// boardOf returns the outline and the default size of a mesh's boards.
func boardOf(mesh lattice.Mesh) (game.Outline, game.Size) {
	if mesh == lattice.Hex {
		return game.Hexagon, hexSize
	}
	return game.Box, flatSize
}

func checkOffered(mesh lattice.Mesh, size game.Size) error {
	flat := size.D == 1 && min(size.W, size.H) >= MinSide && max(size.W, size.H) <= MaxSide
	if mesh == lattice.Cubic && (flat || size == smallCube || size == largeCube) || mesh == lattice.Hex && size == hexSize {
		return nil
	}
	return usererr.New("2048 has no %v board of %v; it offers flat boards from %dx%d to %dx%d, the cubes %v and %v, and mesh hex at %v",
		mesh, size, MinSide, MinSide, MaxSide, MaxSide, smallCube, largeCube, hexSize)
}

func readTile(mark string) (game.Piece, error) {
	value, err := strconv.ParseUint(mark, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return game.Piece{}, usererr.New("unknown mark %.40q: a cell is a tile's number, or \".\" if it is empty", mark)
	case value > largestRead:
		return game.Piece{}, usererr.New("the tile %.40s is past the limit of %d", mark, largestRead)
	case value < 2 || bits.OnesCount64(value) != 1:
		return game.Piece{}, usererr.New("the tile %d is not a power of two from 2 up", value)
	}
	return game.Piece{Value: int(value)}, nil
}
