// Package cubes shows a puzzle's pieces on any board, animates the rules' steps,
// and finds the cell under the pointer. Each puzzle's view builds on it.
package cubes

import (
	"math"

	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

// None stands for no cell.
const None = -1

// Look is how a piece is drawn: as a block around the origin or, if it has a
// picture, as a tile of the block's size with sides in its Ink. Its shards take its Colour.
type Look struct {
	scene.Block
	Picture sprite.Picture
}

// Style is what one puzzle adds to the board.
type Style struct {
	Look func(*widget.Context, game.Piece) Look
	// Wells gives each cell a hollow in the tray. Without them the pieces are bricks that stand on a shelf.
	Wells bool
	// OpensSpread is for a deep board that cannot be read with its slices together.
	OpensSpread bool
	Rewards     Rewards
	// Fixtures, if not nil, draws what belongs to the cells, over their pieces. See Board.Fix.
	Fixtures func(*widget.Context)
	// BeatBegan, if not nil, is told of each beat of a move as it starts to play.
	BeatBegan func(*widget.Context, []game.Step)
}

// Board is the part of a view that all the puzzles share.
type Board struct {
	*game.Board
	// Spread moves a deep board's slices apart.
	Spread bool

	style  Style
	sound  *sound.Player
	orbit  view.Orbit
	places []scene.Vec3
	half   scene.Vec3 // of the box around the cells' centres
	hull   view.Hull
	// apart eases from 0 to 1 as the slices spread.
	apart float32
	// opened is false until the first Draw; a preview keeps its slices together.
	opened bool
	// upright says that the board's area suits a square of slices better than a row.
	upright bool
	// final holds the pieces of the position; the player points at those, whatever is still moving.
	final []game.Piece
	// lifts say how far each cell's piece has risen.
	lifts  []float32
	dimmed []bool
	// chosen is scratch space for a set of cells.
	chosen []bool
	timeline
	effects
	switches []view.Switch
	names    *view.CellNames
	labels   []label
	score    view.Counter
	// stage and camera are those of the last Draw.
	stage  *scene.Stage
	camera scene.Camera
}

// New returns a board that shows a position.
func New(state game.Puzzle, style Style, env view.Env) *Board {
	geometry := state.Board()
	b := &Board{Board: geometry, style: style, sound: env.Sound}
	b.places, b.lifts = make([]scene.Vec3, b.Len()), make([]float32, b.Len())
	b.dimmed, b.chosen = make([]bool, b.Len()), make([]bool, b.Len())
	for cell := range b.places {
		b.places[cell] = b.onMesh(geometry.Cell(cell))
	}
	b.half = view.Centre(b.places)
	b.orbit = view.Orbit{Home: view.Angles{Yaw: 0.36, Pitch: 0.22}, FaceOn: true}
	if b.Deep() {
		b.orbit = view.Orbit{Home: deepHome, Perspective: !style.OpensSpread}
	}
	b.final = piecesOf(state)
	b.timeline = b.newTimeline()
	return b
}

// Deep reports whether the board has more than one slice.
func (b *Board) Deep() bool { return b.Size().D > 1 }

// Hex reports whether the cells are hexagons.
func (b *Board) Hex() bool { return b.Outline() != game.Box }

// Orbit returns the camera.
func (b *Board) Orbit() *view.Orbit { return &b.orbit }

// Switches returns the button that spreads a deep board.
func (b *Board) Switches() []view.Switch {
	if b.switches == nil && b.Deep() {
		b.switches = []view.Switch{{Label: "Spread", Icon: sprite.IconSpread, Key: 'E', On: &b.Spread}}
	}
	return b.switches
}

// Choice is that of a puzzle whose moves need no confirming.
func (b *Board) Choice(*widget.Context) (view.Choice, bool) { return view.Choice{}, false }

// Pick returns the cell of the piece under the pointer, or None.
func (b *Board) Pick(c *widget.Context) int {
	ray, picked, nearest := b.camera.Ray(c.Pointer), None, float32(math.MaxFloat32)
	for cell, piece := range b.final {
		toCell := b.Place(cell).Sub(ray.Origin)
		if !visible(piece) || toCell.Cross(ray.Direction).LenSqr() > 1 {
			continue
		}
		// A piece fills its cell for the pointer, so that the seams between pieces are no dead ground.
		whole := b.look(c, piece, b.Place(cell)).Block
		whole.Half[0], whole.Half[1] = 0.501, 0.501
		if b.Outline() == game.HexColumns {
			whole.Spin = math.Pi / 6
		}
		if depth, hit := ray.HitBlock(whole, b.Hex()); hit && depth < nearest {
			picked, nearest = cell, depth
		}
	}
	return picked
}

// Draw adds the board's stage, seen through the player's camera.
func (b *Board) Draw(c *widget.Context, area scene.Rect) {
	// A compact layout has no room for a map of the slices.
	if !b.opened && b.Deep() && (b.style.OpensSpread || c.Compact) {
		b.Spread, b.apart, b.orbit.Perspective = true, 1, false
	}
	b.opened, b.upright = true, area.H > 0.8*area.W && c.Compact
	b.draw(c, b.orbit.Camera(c, b.frame(c), view.Framed(c, area)), view.Reach(c, area))
	b.numberSlices(c, area)
	b.drawLabels(c, area)
}

// Preview draws the board alone. A flat board sways where a deep one turns.
func (b *Board) Preview(c *widget.Context, area scene.Rect, turn float32) {
	hull := b.frame(c)
	from := b.orbit.Home
	if b.Deep() {
		from = view.Angles{Yaw: (deepHome.Yaw + turn) * (1 - b.apart), Pitch: deepHome.Pitch * (1 - b.apart)}
	} else {
		from.Yaw *= float32(math.Cos(float64(2 * turn)))
	}
	b.draw(c, hull.Camera(from, 1, area), area.Inset(-widget.Gap, -2*widget.Margin))
	b.DrawRewards(c, scene.Vec2{})
}

// visible is false of empty cells and holes.
func visible(piece game.Piece) bool { return piece != game.Piece{} && piece.Kind != game.Hole }

func piecesOf(state game.Puzzle) []game.Piece {
	pieces := make([]game.Piece, state.Board().Len())
	for cell := range pieces {
		pieces[cell] = state.Piece(cell)
	}
	return pieces
}
