package setup

import (
	"cmp"
	"slices"
	"strings"

	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/game"
	"tetrad/render/scene"
)

// The victory rules, in the order of ruleNames.
const (
	playOut = iota
	firstTo
	firstLine
)

const leastTarget, mostTarget = 2, 999

var (
	ruleNames  = []string{"Play out", "First to", "First line"}
	levelNames = []string{game.Human: "Person", game.Easy: "Easy", game.Normal: "Normal", game.Hard: "Hard", game.Max: "Max"}
	// colourNames are also the names of players who give none.
	colourNames = []string{"Amber", "Sky"}
)

// match is the set-up of a game for two on a lattice.
type match struct {
	page
	gallery
	// names and levels are by colour, and first is the colour that starts.
	names        [2]ui.Field
	levels       [2]game.Level
	first        int
	rule, target int
}

func newMatch(d *screen.Director, g catalog.Game) *match {
	record := remembered(d, g)
	m := &match{page: page{d: d, game: g}, gallery: newGallery(record.Lattice), first: record.Players[0].Colour - 1}
	for _, player := range record.Players {
		hue := player.Colour - 1
		m.levels[hue], m.names[hue] = player.Computer, ui.Field{Placeholder: colourNames[hue], Limit: game.MaxPlayerName}
		if player.Name != colourNames[hue] {
			m.names[hue].Text = player.Name
		}
	}
	switch m.target = g.Defaults().Target; record.Target {
	case 0:
		m.rule = playOut
	case 1:
		m.rule = firstLine
	default:
		m.rule, m.target = firstTo, record.Target
	}
	return m
}

// Enter reads the player's lattices anew, since the editor may have changed them.
func (m *match) Enter() { m.reading.Start(m.d.Store.Lattices) }

// Leave remembers the set-up, if a match could start from it.
func (m *match) Leave() {
	if m.board().fault == "" {
		m.d.Store.SetSetup(m.record())
	}
}

func (m *match) Frame(c *ui.Context) {
	stage, form := m.layout(c)
	m.takeOwn(c)
	m.frameTiles(c, &stage)
	m.frameBoard(c, stage)
	air := min(max(form.H-470, 0)/7, ui.Margin) // between groups, as the window allows
	m.framePlayers(c, &form, air)
	form.CutTop(air)
	m.frameRule(c, &form)
	if parts.Tapped(m.d, c.Button(form.CutBottom(parts.TallButton), ui.Button{ID: startID, Label: c.T("Start"), Primary: true, Disabled: m.board().fault != ""})) {
		start(m.d, m.record(), catalog.FreshSeed())
	}
}

func (m *match) framePlayers(c *ui.Context, form *scene.Rect, air float32) {
	const token = 14
	parts.Section(c, form, "Players")
	for hue, colour := range colourNames {
		row := parts.Row(form)
		c.Ball(row.CutLeft(2*token).Centre(), token, c.Theme.Players[hue], hue == 1)
		row.CutLeft(ui.Gap)
		c.Field(c.Join(colour, " name"), row, &m.names[hue])
		m.levels[hue] = game.Level(m.choose(c, c.Join(colour, " level"), parts.Row(form), levelNames, int(m.levels[hue])))
		if hue == len(colourNames)-1 {
			parts.Note(c, form, "From Easy to Max, the computer plays.", c.Theme.Muted)
		}
		form.CutTop(air)
	}
	m.first = m.choose(c, "Starts", parts.Labelled(c, form, "Starts", 84), colourNames, m.first)
}

func (m *match) frameRule(c *ui.Context, form *scene.Rect) {
	parts.Section(c, form, "Victory")
	switch m.rule = m.choose(c, "Victory", parts.Row(form), ruleNames, m.rule); m.rule {
	case playOut:
		parts.Note(c, form, "Play until nobody can score again. The higher score wins.", c.Theme.Muted)
	case firstLine:
		parts.Note(c, form, "The first to complete a row wins.", c.Theme.Muted)
	default:
		was := m.target
		m.target = c.Stepper("Target", parts.Row(form), c.Count(was, "point"), was, leastTarget, max(mostTarget, was))
		parts.Tapped(m.d, m.target != was)
	}
}

func (m *match) choose(c *ui.Context, name string, r scene.Rect, options []string, was int) int {
	chosen := c.Choice(name, r, options, was)
	parts.Tapped(m.d, chosen != was)
	return chosen
}

func (m *match) record() game.Record {
	record := game.Record{Game: m.game.Name, Lattice: m.board().lattice, Target: [...]int{playOut: 0, firstTo: m.target, firstLine: 1}[m.rule]}
	for hue, field := range m.names {
		name := cmp.Or(strings.TrimSpace(field.Text), colourNames[hue])
		record.Players = append(record.Players, game.Player{Name: name, Computer: m.levels[hue], Colour: hue + 1})
	}
	if m.first == 1 {
		slices.Reverse(record.Players)
	}
	return record
}
