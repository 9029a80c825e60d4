// Package cubes shows a puzzle's pieces as blocks on any board, animates the
// rules' steps, and finds the cell under the pointer. Each puzzle's view builds on it.
package cubes

import (
	"math"
	"strings"

	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/game"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// None stands for no cell.
const None = -1

// Style is how one puzzle looks.
type Style struct {
	// Look returns a piece's block, around the origin.
	Look func(*ui.Context, game.Piece) scene.Block
	// Wells gives each cell a hollow in the tray. Without them the board stands on a shelf.
	Wells bool
	// QuietBelow is the fewest points that are worth a label on the board.
	QuietBelow int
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
	// final holds the pieces of the position; the player points at those, whatever is still moving.
	final []game.Piece
	// lifts say how far each cell's piece has risen, toward whether it is raised.
	lifts  []float32
	raised []bool
	timeline
	effects
	switches []view.Switch
	score    view.Counter
	camera   scene.Camera
}

// New returns a board that shows a position.
func New(state game.Puzzle, style Style, env view.Env) *Board {
	geometry := state.Board()
	b := &Board{Board: geometry, style: style, sound: env.Sound}
	b.places, b.lifts = make([]scene.Vec3, geometry.Len()), make([]float32, geometry.Len())
	for cell := range b.places {
		b.places[cell] = b.onMesh(geometry.Cell(cell))
	}
	b.half = view.Centre(b.places)
	b.orbit = view.Orbit{Home: view.Angles{Yaw: 0.36, Pitch: 0.22}, FaceOn: true}
	if b.Deep() {
		b.orbit = view.Orbit{Home: deepHome, Perspective: true}
	}
	b.final = piecesOf(state)
	b.raised, b.timeline = make([]bool, geometry.Len()), newTimeline(b.final)
	return b
}

// Shape names the size of a record's board, such as "8 × 8 hex".
func Shape(setup game.Record) string {
	name := strings.ReplaceAll(setup.Size.String(), "x", " × ")
	if setup.Mesh == lattice.Hex {
		return name + " hex"
	}
	return name
}

// Deep reports whether the board has more than one slice.
func (b *Board) Deep() bool { return b.Size().D > 1 }

// Orbit returns the camera.
func (b *Board) Orbit() *view.Orbit { return &b.orbit }

// Camera returns the camera of the last Draw.
func (b *Board) Camera() scene.Camera { return b.camera }

// Switches returns the button that spreads a deep board.
func (b *Board) Switches() []view.Switch {
	if !b.Deep() {
		return nil
	}
	if b.switches == nil {
		b.switches = []view.Switch{{Label: "Spread", Icon: atlas.IconSpread, Key: 'E', On: &b.Spread}}
	}
	return b.switches
}

// Front returns where the middle of a cell's front is on the screen, and the size of a cell there.
func (b *Board) Front(cell int) (at scene.Vec2, size float32) {
	return b.camera.Project(b.Place(cell).Add(scene.Vec3{0, 0, 0.5 * ui.OneIf(!b.Deep())}))
}

// Pick returns the cell of the piece under the pointer, or None.
func (b *Board) Pick(c *ui.Context) int {
	ray, picked, nearest := b.camera.Ray(c.Pointer), None, float32(math.MaxFloat32)
	for cell, piece := range b.final {
		toCell := b.Place(cell).Sub(ray.Origin)
		if piece.Value == 0 || toCell.Cross(ray.Direction).LenSqr() > 1 {
			continue
		}
		// A piece fills its cell for the pointer, so that the seams between pieces are no dead ground.
		whole := b.block(c, piece, b.Place(cell))
		whole.Half[0], whole.Half[1] = 0.501, 0.501
		if depth, hit := ray.HitBlock(whole, b.hex()); hit && depth < nearest {
			picked, nearest = cell, depth
		}
	}
	return picked
}

// Draw adds the board's stage, seen through the player's camera.
func (b *Board) Draw(c *ui.Context, area scene.Rect) {
	b.draw(c, b.orbit.Camera(c, b.frame(c), area.Inset(ui.Gap, ui.Gap/2)), area.Inset(-ui.Gap, -3*ui.Margin))
	b.numberSlices(c, area)
}

// Preview draws the board alone. A flat board sways where a deep one turns.
func (b *Board) Preview(c *ui.Context, area scene.Rect, turn float32) {
	from := b.orbit.Home
	hull := b.frame(c)
	if b.Deep() {
		from.Yaw += turn
	} else {
		from.Yaw *= float32(math.Cos(float64(2 * turn)))
	}
	b.draw(c, hull.Camera(from, 1, area), area.Inset(-ui.Gap, -2*ui.Margin))
	b.floats.Draw(c, b.camera, scene.Vec2{})
}

// Score takes the score's card from the top of a panel, and lets the points fly to
// it. It returns the figure shown, which does not give away the beats still to come.
func (b *Board) Score(c *ui.Context, panel *scene.Rect, score int) int {
	shown := b.score.Toward(c, score-game.Points(b.rest))
	b.floats.Draw(c, b.camera, view.Stat(c, panel, "Score", c.Number(shown), c.Theme.Text))
	return shown
}

// BestNote takes a line with the best score, if there is one, from the top of a panel.
func BestNote(c *ui.Context, panel *scene.Rect, best int) {
	if best > 0 {
		view.Note(c, panel, c.Join("Best on this board: ", c.Number(best)))
	}
}

func (b *Board) hex() bool { return b.Outline() != game.Box }

func piecesOf(state game.Puzzle) []game.Piece {
	pieces := make([]game.Piece, state.Board().Len())
	for cell := range pieces {
		pieces[cell] = state.Piece(cell)
	}
	return pieces
}
