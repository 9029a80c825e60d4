// Package match3 holds the rules of Match-3: swap neighbouring cubes to make
// runs, which go and set off cascades, on a square or hex board. With a
// challenge in its record a game is a level, which has goals and obstacles.
package match3

import (
	"cmp"

	"tetrad/game"
	"tetrad/game/internal/chance"
	"tetrad/game/internal/keys"
	"tetrad/game/match3/internal/cascade"
	"tetrad/lattice"
	"tetrad/lattice/usererr"
)

// The values of a record's Mode.
const (
	ModeEndless = "endless"
	ModeMoves   = "moves" // the game ends after 30 moves
	ModeTimed   = "timed" // the session ends the game at the record's TimeLimit
)

// The limits of the options. A board that is read may be narrower than MinSide, if it has room for a swap.
const (
	MinSide    = 3
	MaxSide    = 20
	MinColours = 3
	MaxColours = cascade.MaxColours
)

const (
	name           = "match3"
	defaultColours = 6
	moveLimit      = 30
	defaultSeconds = 120
)

var defaultSize = game.Size{W: 8, H: 8, D: 1}

// Defaults returns the options of a new game: 8×8 in six colours, endless, with special cubes.
func Defaults() game.Record {
	return game.Record{
		Format: game.Format, Game: name,
		Size: defaultSize, Colours: defaultColours, Specials: true, Mode: ModeEndless,
	}
}

// Offers returns the defaults of each kind of board: square, then hex.
func Offers() []game.Record {
	hex := Defaults()
	hex.Mesh = lattice.Hex
	hex.Size, hex.Colours = usual(lattice.Hex)
	return []game.Record{Defaults(), hex}
}

// usual returns the size and colours of a mesh's default board.
func usual(mesh lattice.Mesh) (game.Size, int) {
	if mesh == lattice.Hex {
		return game.Size{W: 7, H: 7, D: 1}, 7
	}
	return defaultSize, defaultColours
}

// options are the keys of a record that describe a board of Match-3, in free play and in a level.
type options struct {
	seed     uint64
	mesh     lattice.Mesh
	size     game.Size
	colours  int // 0 asks for the default
	specials bool
	rows     []string
}

func optionsOf(r game.Record) options {
	return options{r.Seed, r.Mesh, r.Size, r.Colours, r.Specials, r.Board}
}

// Start is the game.Rules of Match-3. It fills in the board, its size, the
// colours, the mode and the time limit.
func Start(record game.Record) (game.State, game.Record, error) {
	if record.Challenge != nil {
		return startLevel(record)
	}
	record, err := complete(record)
	if err != nil {
		return nil, game.Record{}, err
	}
	open := deal
	if len(record.Board) > 0 {
		open = read
	}
	field, err := open(optionsOf(record))
	if err != nil {
		return nil, game.Record{}, err
	}
	s := &State{rules: field.Rules, position: field.Position, source: chance.Play(record.Seed)}
	if record.Mode == ModeMoves {
		s.limit = moveLimit
	}
	size := s.Board().Size()
	record.Size = game.Size{W: max(size.W, MinSide), H: max(size.H, MinSide), D: 1}
	record.Colours, record.Board = field.Colours, s.Rows()
	return s, record, nil
}

// complete checks the options that do not depend on the board, and fills in the mode and its time.
func complete(record game.Record) (game.Record, error) {
	err := keys.Only(record, name, "mesh", "size", "colours", "specials", "mode", "time_limit", "board")
	if err != nil {
		return record, err
	}
	if record.Mode, err = keys.Word("mode", record.Mode, ModeEndless, ModeMoves, ModeTimed); err != nil {
		return record, err
	}
	if err := checkColours(record.Colours); err != nil {
		return record, err
	}
	switch {
	case record.Mode != ModeTimed:
		record.TimeLimit = 0
	case record.TimeLimit < 0:
		return record, usererr.New("the time limit is negative")
	case record.TimeLimit == 0:
		record.TimeLimit = defaultSeconds
	}
	return record, nil
}

// checkColours lets 0 pass, which asks for the default.
func checkColours(colours int) error {
	if colours != 0 && (colours < MinColours || colours > MaxColours) {
		return usererr.New("match3 takes from %d to %d colours, not %d", MinColours, MaxColours, colours)
	}
	return nil
}

func deal(o options) (*cascade.Field, error) {
	size, colours := usual(o.mesh)
	size = cmp.Or(o.size, size)
	if err := checkOffered(o.mesh, size, MinSide); err != nil {
		return nil, err
	}
	board, err := game.NewBoard(outline(o.mesh), size)
	if err != nil {
		return nil, err
	}
	rules := cascade.NewRules(board, cmp.Or(o.colours, colours), o.specials)
	field := rules.NewField(&cascade.Position{Cubes: make([]game.Piece, board.Len())}, chance.Deal(o.seed))
	field.Deal()
	return field, nil
}

// read takes a board as it is written: its gaps are filled, and any runs on it
// go, with the first move. Only one that has no swap is reshuffled.
func read(o options) (*cascade.Field, error) {
	board, cubes, err := notation.Parse(outline(o.mesh), o.rows)
	if err != nil {
		return nil, err
	}
	if err := checkOffered(o.mesh, board.Size(), 1); err != nil {
		return nil, err
	}
	colours := defaultColours
	for cell, cube := range cubes {
		if err := checkCube(o, board, cubes, cell); err != nil {
			return nil, inRow(board, cell, err)
		}
		colours = max(colours, cube.Value)
	}
	rules := cascade.NewRules(board, cmp.Or(o.colours, colours), o.specials)
	if !rules.Playable() {
		return nil, usererr.New("a board of %v is too small for any swap to make a run", board.Size())
	}
	field := rules.NewField(&cascade.Position{Cubes: cubes}, chance.Deal(o.seed))
	if !rules.HasSwap(cubes) {
		field.Reshuffle()
	}
	return field, nil
}

func checkCube(o options, board *game.Board, cubes []game.Piece, cell int) error {
	cube := cubes[cell]
	below, raised := board.Index(board.Cell(cell).Sub(lattice.Cell{Y: 1}))
	if cube.Value != 0 && raised && cubes[below].Value == 0 {
		return usererr.New("the cube at %s floats above an empty cell", board.CellName(cell))
	}
	return checkCubeFits(o, board, cube, cell)
}

// checkCubeFits holds a cube to the game's colours, specials and mesh.
func checkCubeFits(o options, board *game.Board, cube game.Piece, cell int) error {
	switch {
	case o.colours != 0 && cube.Value > o.colours:
		return usererr.New("the cube at %s has colour %d, but the game has %d colours", board.CellName(cell), cube.Value, o.colours)
	case cube.Power != game.Plain && !o.specials:
		return usererr.New("%q is a special cube, but the game has no specials", writeCube(cube))
	case int(cube.Axis) >= len(board.Axes()):
		return usererr.New("%q clears a third axis, which only a hex board has", writeCube(cube))
	}
	return nil
}

func outline(mesh lattice.Mesh) game.Outline {
	if mesh == lattice.Hex {
		return game.HexColumns
	}
	return game.Box
}

func checkOffered(mesh lattice.Mesh, size game.Size, minSide int) error {
	if (mesh == lattice.Cubic || mesh == lattice.Hex) && size.D == 1 && min(size.W, size.H) >= minSide && max(size.W, size.H) <= MaxSide {
		return nil
	}
	return usererr.New("match3 has no %v board of %v; it offers flat boards from %dx%d to %dx%d, of mesh cubic or hex",
		mesh, size, MinSide, MinSide, MaxSide, MaxSide)
}
