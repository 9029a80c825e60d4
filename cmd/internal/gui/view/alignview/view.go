// Package alignview shows a match of Align: the lattice in 3D, its layer map, the players and their moves.
package alignview

import (
	"cmp"
	"slices"

	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice"
	"tetrad/render/scene"
)

const (
	// none stands for no cell, and for no layer.
	none = -1
	// soloPitch looks down on a layer that is shown alone.
	soloPitch = 0.7
)

type match struct {
	env   view.Env
	setup game.Record
	state *align.State

	stack  *view.Stack
	layers *view.LayerMap
	names  *view.CellNames
	orbit  view.Orbit
	pointing
	motion
	marks marks
	list  moveList
	// sliced shows one of the planes laid flat.
	sliced  bool
	planes  planes
	answers answers

	// confined says that the follow rule limits the next move.
	confined bool
	links    []align.Link
	// winning holds the rows that ended the match.
	winning []row
	threats []threat
	// rows are those drawn in this pass, and lit the colour of the row that each cell is on, if any.
	rows   []row
	lit    []scene.Colour
	scores [2]view.Counter
	floats view.Floats

	// solo shows only the cursor's layer; shown eases each layer in and out.
	solo     bool
	shown    []float32
	switches []view.Switch
	// marking is as the last frame had it.
	marking view.Threats
}

// New is the view.Maker of Align.
func New(setup game.Record, state game.State, env view.Env) view.View {
	if env.Settings == nil {
		env.Settings = new(store.Settings)
	}
	l := setup.Lattice
	m := &match{
		env: env, setup: setup, stack: view.NewStack(l), layers: view.NewLayerMap(l), names: view.NewCellNames(l),
		orbit: view.Orbit{Perspective: true}, lit: make([]scene.Colour, l.Len()), sliced: true,
	}
	m.layers.Names = m.names
	m.shown = make([]float32, m.stack.Layer(l.Len()-1)+1)
	for i := range m.shown {
		m.shown[i] = 1
	}
	m.pointing = pointing{cursor: m.stack.Middle(), pointed: none, onMap: none, onSlice: none, onList: none}
	m.switches = []view.Switch{
		{Label: "Spread", Icon: sprite.IconSpread, Key: 'E', On: &m.stack.Spread},
		{Label: "One layer", Icon: sprite.IconOneLayer, Key: 'L', On: &m.solo},
		{Label: "Slice", Icon: sprite.IconSlice, Key: 'V', On: &m.sliced},
		{Label: "Threats", Icon: sprite.IconThreats, Key: 'T', On: &env.Settings.Threats},
	}
	m.Show(state)
	return m
}

func (m *match) Show(state game.State) {
	m.floats.Clear()
	m.take(state)
	if last, played := m.state.Last(); played {
		m.sliceThrough(last, false)
	} else {
		m.sliceThrough(m.cursor, false)
	}
}

func (m *match) Play(state game.State, steps []game.Step) {
	chosen := m.chosen
	m.take(state)
	if len(steps) == 0 { // a forfeit
		return
	}
	m.motion = newMotion(steps)
	m.solo = m.solo && m.winning == nil // the winning row may run through any layer
	m.layers.Reveal(m.cell)
	m.sliceThrough(m.cell, m.cell == chosen) // the player sees their own move land
	m.env.Sound.Play(sound.Place, 2*(m.owner(m.cell)-1))
}

func (m *match) take(state game.State) {
	m.state = state.(*align.State)
	m.motion, m.marks, m.chosen, m.armed = motion{cell: none}, noMarks, none, none
	m.confined = m.state.Confined() && !m.state.Over()
	m.links, m.threats, m.winning = m.links[:0], nil, m.winningRows()
	for link := range m.state.Links() {
		m.links = append(m.links, link)
	}
}

func (m *match) Busy() bool { return m.clock < m.length }

func (m *match) Frame(c *widget.Context, f view.Frame) game.Move {
	m.marking = f.Threats
	area := f.Board
	var mapPanel scene.Rect
	if !c.Compact {
		mapPanel = m.layers.Cut(&area)
		mapPanel.H += f.Below
	}
	slice := m.cutSlice(c, &area)
	if slice.W == 0 && m.sliced && !c.Compact && f.Panel != nil && f.Panel.Area.H >= 2*sliceWidth {
		slice = f.Panel.Area.CutBottom(sliceWidth).Shift(0, -widget.Gap/2)
	}
	touch := view.SenseBoard(c, area)
	m.drag.Track(c, touch)
	m.orbit.Steer(c, touch, m.drag, area)

	framed := none
	if m.orbit.Home = m.stack.Home(); m.solo {
		framed, m.orbit.Home.Pitch = m.cursor, max(m.orbit.Home.Pitch, soloPitch)
	}
	m.stack.FrameLayer(c, framed)
	camera := m.orbit.Camera(c, m.stack.Hull(c), view.Framed(c, area))
	m.layers.Follow(c, camera)
	m.animate(c)
	board := m.drawBoard(c, camera, area, view.Reach(c, area))
	move := m.point(c, f, touch, board)
	if slice.W > 0 {
		m.drawSheet(c, board)
	}
	m.findRows(c)
	m.drawLeash(c, board)
	m.drawRows(c, board)
	m.drawThreats(c, board)
	m.drawRings(c, board)
	m.drawAnswers(c, board)
	m.drawPointed(c, board)
	move = cmp.Or(m.frameMap(c, mapPanel, f.Playable), m.frameSlice(c, slice, f.Playable), move)

	var score scene.Vec2
	f.Panel.Lay(c, "scores", func(panel *scene.Rect) {
		if c.Compact {
			score = m.drawRivals(c, panel, f.Clocks)
			return
		}
		score = m.drawPlayers(c, panel, &f)
		m.frameMoves(c, *panel, f.Moves)
	})
	m.floats.Draw(c, camera, score)
	return move
}

func (m *match) Preview(c *widget.Context, area scene.Rect, turn float32) {
	from := m.stack.Home()
	from.Yaw += turn
	camera := m.stack.Hull(c).Camera(from, 1, area)
	m.animate(c)
	board := m.drawBoard(c, camera, area, area.Inset(-widget.Gap, -2*widget.Margin))
	m.findRows(c)
	m.drawRows(c, board)
	m.drawMarks(c, board)
	m.floats.Draw(c, camera, scene.Vec2{})
}

func (m *match) Orbit() *view.Orbit { return &m.orbit }

// Switches leaves out the last, for the threats, where that is not the player's choice.
func (m *match) Switches() []view.Switch {
	if m.marking != view.ThreatsOptional {
		return m.switches[:len(m.switches)-1]
	}
	return m.switches
}

// Help explains the swap, ahead of anything else, for as long as it matters.
func (m *match) Help() *view.Help {
	switch {
	case m.state.OffersSwap():
		return &beforeSwapHelp
	case m.state.CanSwap():
		return &swapHelp
	case m.state.Turn() == 0 && m.state.Free() == m.state.Lattice().Len()-1: // only a swap leads here
		return &afterSwapHelp
	case m.state.Follows():
		return &followHelp
	default:
		return &help
	}
}

var (
	keys = slices.Concat(view.CursorKeys, []view.KeyHelp{
		{Keys: "Enter, Space", Does: "Take the sphere"},
		{Keys: "Drag", Does: "Turn the board"},
		{Keys: "Right-drag", Does: "Pan"},
		{Keys: "Right-click", Does: "Slice through a sphere"},
		{Key: previousSlice, Does: "Previous slice"},
		{Key: nextSlice, Does: "Next slice"},
	})
	help = view.Help{
		Footer: "Click a sphere · Drag to turn · Scroll to zoom", ByFinger: "Tap a sphere to choose it, and again to take it",
		Prompts: []i18n.Phrase{
			"Click a small sphere to take it, here or on the map",
			"Drag to turn: rows also run through the layers",
			"Make a row of four or more: each link scores a point",
			"Choose a taken sphere to see its open rows",
			"The arrows by the slice show other planes through a sphere",
			"“Threats” marks where each of you could score",
		},
		Keys: keys,
	}
	followHelp     = view.Help{Keys: keys, Footer: "Take a bright sphere: one in line with the last"}
	beforeSwapHelp = view.Help{Urgent: true, Keys: keys, Footer: "Take a sphere, but not the best: your opponent may take it over"}
	swapHelp       = view.Help{Urgent: true, Keys: keys, Footer: "Swap: take the first sphere to make it yours, or play a free one"}
	afterSwapHelp  = view.Help{Urgent: true, Keys: keys, Footer: "The first sphere was taken over, so the opener moves again"}
)

// Owners are 1 and 2, for the first seat and the second.
func (m *match) owner(cell int) int { return m.state.Owner(cell) }
func (m *match) mover() int         { return m.state.Turn() + 1 }
func opponent(owner int) int        { return 3 - owner }

// hue returns the place in the theme of an owner's colour. Sky, the second, wears a ring.
func (m *match) hue(owner int) int { return m.setup.Players[owner-1].Colour - 1 }

// cellOf returns the cell that a move takes in a position, or none.
func cellOf(state *align.State, move game.Move) int {
	if last, played := state.Last(); move == align.Swap && played {
		return last
	}
	if place, err := lattice.ParseCell(string(move)); err == nil {
		if cell, ok := state.Lattice().Index(place); ok {
			return cell
		}
	}
	return none
}
