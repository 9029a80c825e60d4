package setup

import (
	"cmp"
	"strings"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/search"
	"tetrad/render/scene"
)

// Who may play a side.
const (
	person = iota
	computer
	// friend is a person at another screen.
	friend
)

// How a friend's moves come.
const (
	byMessage = iota
	byLink
)

var (
	paces     = []i18n.Phrase{byMessage: "By message", byLink: "By link"}
	paceNotes = []i18n.Phrase{
		byMessage: "A friend, by message: each move travels as a code.",
		byLink:    "A friend, by one link: play at once, or a move now and then.",
	}
	sideKinds = []i18n.Phrase{person: "Person", computer: "Computer", friend: "Friend"}
	// sideIDs name the controls of amber and of sky.
	sideIDs = [2]struct{ kind, name, opponent, target string }{
		{"Amber kind", "Amber name", "Amber opponent", "Amber target"},
		{"Sky kind", "Sky name", "Sky opponent", "Sky target"},
	}
)

// side is who plays one colour. It keeps both a name and a rung, so that neither is lost by a change of mind.
type side struct {
	kind int
	name widget.Field
	rung int
	// target is the side's own in a match with a handicap.
	target int
}

func newSide(player game.Player) side {
	s := side{rung: min(player.Rung, align.Rungs), name: widget.Field{Limit: game.MaxPlayerName}}
	if player.Elsewhere {
		s.kind = friend
	} else if player.Computer != game.Human {
		s.kind = computer
	}
	if s.rung < 1 { // a set-up of format 1 has only a level
		for s.rung = 1; search.LevelOf(s.rung) < player.Computer; s.rung++ {
			continue
		}
	}
	if s.kind != computer && player.Name != string(view.ColourNames[player.Colour-1]) {
		s.name.Text = player.Name
	}
	return s
}

// player returns who plays a colour, counted from 0.
func (m *matchForm) player(hue int) game.Player {
	s := &m.sides[hue]
	if s.kind == computer {
		return game.Player{Name: m.game.Ladder[s.rung-1], Colour: hue + 1, Rung: s.rung, Computer: search.LevelOf(s.rung)}
	}
	return game.Player{Name: cmp.Or(strings.TrimSpace(s.name.Text), string(view.ColourNames[hue])), Colour: hue + 1, Elsewhere: s.kind == friend}
}

// seat changes who plays a colour. A friend's opponent is always the person at this screen.
func (m *matchForm) seat(hue, kind int) {
	s, other := &m.sides[hue], &m.sides[1-hue]
	s.kind = kind
	if kind == friend || kind == computer && other.kind == friend {
		other.kind = person
	}
	if kind == friend {
		other.name.Text = cmp.Or(m.d.Settings.Name, other.name.Text)
	}
}

func (m *matchForm) frameSide(c *widget.Context, form parts.Form, hue int) {
	s, ids := &m.sides[hue], sideIDs[hue]
	besideToken(c, form, hue, func() {
		c.NameNext(c.T(view.ColourNames[hue]))
		if kind := form.Choice(ids.kind, "", sideKinds, s.kind); kind != s.kind {
			m.seat(hue, kind)
		}
	})
	if s.kind != computer {
		s.name.Placeholder = c.T(view.ColourNames[hue])
		c.NameNext(c.T("{colour}: name", i18n.Term("colour", view.ColourNames[hue])))
		form.Field(ids.name, "", &s.name)
		if s.kind == friend {
			c.NameNext(c.T("Pace"))
			m.pace = form.Choice("pace", "", paces, m.pace)
			form.Note(c.T(paceNotes[m.pace]), c.Theme.Muted)
		}
		return
	}
	opponent := m.game.Ladder[s.rung-1]
	// Translators: a computer opponent and its place on the ladder, such as "Vega · 3 of 8".
	label := c.T("{name} · {rung} of {rungs}", i18n.Text("name", opponent), i18n.Int("rung", s.rung), i18n.Int("rungs", align.Rungs))
	c.NameNext(c.T("Opponent"))
	s.rung = form.Stepper(ids.opponent, "", label, s.rung, 1, align.Rungs)
	note := c.T(m.game.Styles[s.rung-1])
	if record := m.ladder[s.rung]; record != (store.Tally{}) && m.sides[1-hue].kind == person {
		// Translators: {style} describes a computer opponent; the figures are the player's wins and losses against it.
		note = c.T("{style} · Won {won}, lost {lost}", i18n.Text("style", note), i18n.Int("won", record.Won), i18n.Int("lost", record.Lost))
	}
	form.Note(note, c.Theme.Muted)
}

// besideToken lays a control out at the right of a player's sphere.
func besideToken(c *widget.Context, form parts.Form, hue int, control func()) {
	const radius = 13
	column := form.Column()
	left := column.CutLeft(2*radius + widget.Gap)
	control()
	c.Ball(scene.Vec2{left.X + radius, (left.Y + column.Y - widget.Gap) / 2}, radius, c.Theme.Players[hue], hue == 1)
	column.X, column.W = left.X, column.W+left.W
}

// frameStarts offers the two players by name, and a toss.
func (m *matchForm) frameStarts(c *widget.Context, form parts.Form) {
	const toss, longestName = 2, 84
	options := [...]string{toss: c.T("who starts|Random")}
	for hue := range m.sides {
		options[hue] = view.PlayerName(c, m.player(hue).Name)
	}
	// Two players of one name are told apart by their colours.
	for hue := range toss {
		if m.player(0).Name == m.player(1).Name {
			options[hue] = c.T(view.ColourNames[hue])
		}
		options[hue] = shorten(c, options[hue], longestName)
	}
	was := m.first
	if m.d.Settings.RandomStart {
		was = toss
	}
	chosen := form.ChoiceOf("Starts", "Starts", options[:], was)
	if m.d.Settings.RandomStart = chosen == toss; chosen != toss {
		m.first = chosen
	}
}

// shorten ends a name in an ellipsis if it is wider than its room.
func shorten(c *widget.Context, name string, room float32) string {
	if c.Width(name, widget.Caption) <= room {
		return name
	}
	fits := 0
	for end := range name {
		if c.Width(name[:end], widget.Caption) > room-widget.Corner {
			break
		}
		fits = end
	}
	return c.T("{start}…", i18n.Text("start", name[:fits]))
}
