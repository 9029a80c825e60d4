// Package match3view shows a game of Match-3.
package match3view

import (
	"fmt"
	"math"
	"time"

	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/cmd/tetrad/internal/view/cubes"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/game/match3"
	"tetrad/render/scene"
)

// The clock and the count of moves turn red at these.
const (
	littleTime = 10 * time.Second
	fewMoves   = 3
)

type tray struct {
	*cubes.Board
	state *match3.State
	timed bool
	sound *sound.Player
	hand
	hint    [2]int
	hintAge float32
}

// New is the view.Maker of Match-3.
func New(setup game.Record, state game.State, env view.Env) view.View {
	t := &tray{timed: setup.TimeLimit > 0, sound: env.Sound}
	t.Board = cubes.New(t.take(state), cubes.Style{Look: t.look, Wells: true}, env)
	t.pointer.Cursor, t.grabbed = t.Len()/2, cubes.None
	return t
}

// Describe names the mode and the board.
func Describe(setup game.Record) string {
	mode := "Endless"
	switch setup.Mode {
	case match3.ModeMoves:
		mode = "30 Moves"
	case match3.ModeTimed:
		mode = fmt.Sprintf("Timed %.0f s", setup.TimeLimit)
	}
	label := fmt.Sprintf("%s · %s · %d colours", mode, cubes.Shape(setup), setup.Colours)
	if !setup.Specials {
		label += " · plain"
	}
	return label
}

func (t *tray) look(c *ui.Context, piece game.Piece) scene.Block {
	block := cubes.Brick(c, piece)
	block.Half, block.Bevel = scene.Vec3{0.455, 0.455, 0.32}, 0.15
	face := atlas.Face{Mark: piece.Value}
	switch piece.Power {
	case game.Line:
		axis := t.state.Board().Place(t.Axes()[piece.Axis])
		face.Emblem, face.Angle = atlas.Arrows, int(math.Round(math.Atan2(axis[1], axis[0])*180/math.Pi))
	case game.Bomb:
		face.Emblem, block.Bevel = atlas.Burst, 0.3
	case game.Rainbow:
		// It stands in no run, so it is a dark stone; the ink is the colour that it clears if it is hit.
		face.Emblem = atlas.Sparkle
		block.Colour, block.Ink = ui.Black.Mix(ui.White, 0.12), block.Colour.Mix(ui.White, 0.3)
	case game.Plain:
	}
	if piece.Power == game.Line || piece.Power == game.Bomb {
		block.Ink, block.Shine = ui.InkOn(block.Colour.Mix(ui.Black, 0.42)), 0.15
	}
	block.Face = c.Faces.Cell(face)
	block.Centre[2] = cubes.TrayDepth + block.Half[2]
	return block
}

func (t *tray) Show(state game.State)                    { t.Board.Show(t.take(state)) }
func (t *tray) Play(state game.State, steps []game.Step) { t.Board.Play(t.take(state), steps) }

func (t *tray) take(state game.State) *match3.State {
	t.state = state.(*match3.State)
	t.selected, t.hint = cubes.None, [2]int{cubes.None, cubes.None}
	return t.state
}

func (t *tray) Suggest(move game.Move) {
	if a, b, err := t.state.Cells(move); err == nil {
		t.hint, t.hintAge = [2]int{a, b}, 0
	}
}

func (t *tray) Frame(c *ui.Context, f view.Frame) game.Move {
	touch := c.Widget(view.BoardID, f.Board)
	t.steerCamera(c, touch, f.Board)
	t.Draw(c, f.Board)
	move, aimed := game.Move(""), cubes.None
	if f.Playable {
		move, aimed = t.handle(c, touch)
		t.drawMarks(c)
	}
	if t.Busy() {
		aimed = cubes.None
	}
	t.Raise(c, aimed, t.selected)
	t.drawPanel(c, f)
	return move
}

func (t *tray) Preview(c *ui.Context, area scene.Rect, turn float32) {
	t.Raise(c, t.hint[:]...)
	t.Board.Preview(c, area, turn)
}

func (t *tray) drawMarks(c *ui.Context) {
	if t.hint[0] != cubes.None {
		throb := 0.14 * view.Throb(c, &t.hintAge)
		t.Mark(c, t.hint[0], throb-0.08, c.Theme.Good)
		t.Mark(c, t.hint[1], throb-0.08, c.Theme.Good)
	}
	if t.selected != cubes.None {
		t.Mark(c, t.selected, 0.02, c.Theme.Accent)
	} else if t.pointer.Steering {
		t.Mark(c, t.pointer.Cursor, 0, c.Theme.Text)
	}
}

func (t *tray) drawPanel(c *ui.Context, f view.Frame) {
	score := t.Score(c, &f.Panel, t.state.Scores()[0])
	warn := func(low bool) scene.Colour { return c.Theme.Text.Mix(c.Theme.Danger, ui.OneIf(low)) }
	if left, limited := t.state.MovesLeft(); limited {
		view.Stat(c, &f.Panel, "Moves left", c.Number(left), warn(left <= fewMoves))
	}
	if t.timed {
		seconds := int(math.Ceil(f.TimeLeft.Seconds()))
		view.Stat(c, &f.Panel, "Time", c.Format("%d:%02d", seconds/60, seconds%60), warn(f.TimeLeft <= littleTime))
	}
	view.Stat(c, &f.Panel, "Best", c.Number(max(f.Best, score)), c.Theme.Muted)
}

func (t *tray) Outcome(c *ui.Context) view.Outcome {
	outcome := view.Outcome{Title: "Out of moves", Detail: c.Join("Score ", c.Number(t.state.Scores()[0])), Colour: c.Theme.Accent}
	if t.timed {
		outcome.Title = "Time is up"
	}
	return outcome
}

func (t *tray) Help() *view.Help {
	if t.Outline() == game.Box {
		return &squareHelp
	}
	return &hexHelp
}

var (
	squareHelp = view.Help{
		Footer: "Drag a cube onto its neighbour, or click one and then the other",
		Prompts: []words.Phrase{
			"Swap two neighbours to make a row of three: drag, or click both",
			"Rows that form as cubes fall score double, then triple",
			"Four in a row, five, or an L or T leaves a special cube",
			"Swap two special cubes together to see what happens",
		},
		Keys: []view.KeyHelp{
			{Keys: "Arrows, WASD", Does: "Move the cursor"},
			{Keys: "Enter, Space", Does: "Pick a cube up"},
			{Keys: "Then an arrow", Does: "Swap it that way"},
			{Keys: "Right-drag", Does: "Turn, in perspective"},
		},
		Nudges: true,
	}
	hexHelp = squareHelp.With(view.KeyHelp{Keys: "Q, E, Z, C", Does: "Go along the slants"})
)
