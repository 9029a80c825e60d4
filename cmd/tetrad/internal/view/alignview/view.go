// Package alignview shows a match of Align: the lattice in 3D, its layer map and the players.
package alignview

import (
	"fmt"

	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice"
	"tetrad/render/scene"
)

const (
	// none stands for no cell.
	none = -1
	// soloPitch looks down on a layer that is shown alone.
	soloPitch = 0.7
)

type match struct {
	env     view.Env
	players []game.Player
	state   *align.State

	stack  *view.Stack
	layers *view.LayerMap
	orbit  view.Orbit
	pointing
	motion

	links   []align.Link
	threats []threat
	scores  [2]view.Counter
	floats  view.Floats

	// solo shows only the cursor's layer; shown eases each layer, by its height above the first.
	solo     bool
	shown    []float32
	switches []view.Switch
}

// threat is a free sphere at which each seat would earn so many points.
type threat struct {
	cell  int
	gains [2]int
}

// New is the view.Maker of Align.
func New(setup game.Record, state game.State, env view.Env) view.View {
	if env.Settings == nil {
		env.Settings = new(store.Settings)
	}
	l := setup.Lattice
	m := &match{env: env, players: setup.Players, stack: view.NewStack(l), layers: view.NewLayerMap(l)}
	m.orbit = view.Orbit{Perspective: true}
	m.shown = make([]float32, m.layerOf(l.Len()-1)+1)
	for i := range m.shown {
		m.shown[i] = 1
	}
	m.cursor, m.hover, m.onMap = m.stack.Middle(), none, none
	m.switches = []view.Switch{
		{Label: "Spread", Icon: atlas.IconSpread, Key: 'E', On: &m.stack.Spread},
		{Label: "One layer", Icon: atlas.IconOneLayer, Key: 'L', On: &m.solo},
		{Label: "Threats", Icon: atlas.IconThreats, Key: 'T', On: &env.Settings.Threats},
	}
	m.Show(state)
	return m
}

// Describe names the board and the victory rule.
func Describe(setup game.Record) string {
	rule := fmt.Sprintf("first to %d", setup.Target)
	switch setup.Target {
	case 0:
		rule = "played out"
	case 1:
		rule = "first line wins"
	}
	return view.BoardTitle(setup.Lattice.Name()) + " · " + rule
}

func (m *match) Show(state game.State) {
	m.state = state.(*align.State)
	m.motion, m.hint, m.armed = motion{cell: none}, none, none
	m.floats.Clear()
	m.links, m.threats = m.links[:0], nil
	for link := range m.state.Links() {
		m.links = append(m.links, link)
	}
}

func (m *match) Play(state game.State, steps []game.Step) {
	floats := m.floats
	m.floats = view.Floats{}
	m.Show(state)
	m.floats, m.motion = floats, newMotion(steps)
	m.layers.Reveal(m.cell)
	m.env.Sound.Play(sound.Place, 2*(m.owner(m.cell)-1))
}

func (m *match) Busy() bool { return m.clock < m.length }

func (m *match) Suggest(move game.Move) {
	if c, err := lattice.ParseCell(string(move)); err == nil {
		m.hint, _ = m.state.Lattice().Index(c)
		m.cursor, m.hintAge = m.hint, 0
		m.layers.Reveal(m.hint)
	}
}

func (m *match) Frame(c *ui.Context, f view.Frame) game.Move {
	area := f.Board
	mapPanel := m.layers.Cut(&area)
	mapPanel.H += f.Below
	touch := c.Widget(view.BoardID, area)
	m.drag.Track(c, touch)
	m.orbit.Steer(c, touch, m.drag, area)

	framed := none
	if m.orbit.Home = m.stack.Home(); m.solo {
		framed, m.orbit.Home.Pitch = m.cursor, max(m.orbit.Home.Pitch, soloPitch)
	}
	m.stack.FrameLayer(c, framed)
	camera := m.orbit.Camera(c, m.stack.Hull(c), area.Inset(ui.Gap, ui.Gap/2))
	m.animate(c)
	stage := m.drawBoard(c, camera, area.Inset(-ui.Gap, -3*ui.Margin))
	picked := m.pick(c, touch, stage)
	move := m.point(c, f, touch, picked, camera)
	m.drawMarks(c, stage, area)
	move = m.frameMap(c, f, mapPanel, move)
	var score scene.Vec2
	if f.HasPanel() {
		score = m.drawPlayers(c, f.Panel, f.Playable)
	}
	m.floats.Draw(c, camera, score)
	return move
}

func (m *match) Preview(c *ui.Context, area scene.Rect, turn float32) {
	from := m.stack.Home()
	from.Yaw += turn
	camera := m.stack.Hull(c).Camera(from, 1, area)
	m.animate(c)
	stage := m.drawBoard(c, camera, area.Inset(-ui.Gap, -2*ui.Margin))
	m.drawHint(c, stage, area)
	m.floats.Draw(c, camera, scene.Vec2{})
}

func (m *match) Orbit() *view.Orbit      { return &m.orbit }
func (m *match) Switches() []view.Switch { return m.switches }
func (m *match) Help() *view.Help        { return &help }

var help = view.Help{
	Footer: "Click a sphere · Drag to turn · Scroll to zoom",
	Prompts: []words.Phrase{
		"Click a small sphere to take it, here or on the map",
		"Drag to turn: rows also run through the layers",
		"Make a row of your colour: each link scores a point",
		"T shows or hides where each of you could score",
	},
	Keys: []view.KeyHelp{
		{Keys: "Arrows, WASD", Does: "Move in a layer"},
		{Keys: "PgUp, PgDn", Does: "Change layer"},
		{Keys: "Enter, Space", Does: "Take the sphere"},
		{Keys: "Drag", Does: "Turn the board"},
		{Keys: "Right-drag", Does: "Pan"},
	},
}

func (m *match) Outcome(c *ui.Context) view.Outcome {
	high, low := max(m.state.Score(0), m.state.Score(1)), min(m.state.Score(0), m.state.Score(1))
	outcome := view.Outcome{Title: "A draw", Detail: c.Format("%d–%d, and nobody can score again", high, low)}
	if winner := m.state.Winner(); winner != 0 {
		outcome = view.Outcome{
			Title:  c.Join(m.players[winner-1].Name, " wins"),
			Detail: c.Join(c.Format("%d–%d after ", high, low), c.Count(m.state.Lattice().Len()-m.state.Free(), "move")),
			Won:    m.players[winner-1].Computer == game.Human || m.players[2-winner].Computer != game.Human,
			Colour: c.Theme.PlayerText[m.hue(winner)],
		}
	}
	return outcome
}

func (m *match) owner(cell int) int { return m.state.Owner(cell) }

// hue returns the place in the theme of an owner's colour. Sky, the second, wears a ring.
func (m *match) hue(owner int) int { return m.players[owner-1].Colour - 1 }

func (m *match) mover() int { return m.state.Turn() + 1 }

func (m *match) layerOf(cell int) int {
	return m.stack.Lattice.Cell(cell).Z - m.stack.Lattice.Cell(0).Z
}

// findThreats is lazy, because most players leave the overlay off.
func (m *match) findThreats() []threat {
	if !m.env.Settings.Threats || m.state.Over() {
		return nil
	}
	if m.threats == nil {
		m.threats = []threat{}
		for cell := range m.state.Lattice().Len() {
			if gains := [2]int{m.state.Gain(cell, 1), m.state.Gain(cell, 2)}; gains != [2]int{} {
				m.threats = append(m.threats, threat{cell, gains})
			}
		}
	}
	return m.threats
}
