package setup

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/invite"
	"tetrad/cmd/internal/gui/screen/matchrules"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// matchForm is the set-up of a game for two on a lattice.
type matchForm struct {
	page
	gallery
	turn float32

	// sides are by colour, and first is the colour that starts unless that is left to chance.
	sides    [2]side
	first    int
	rules    matchrules.Rules
	handicap bool
	// pace says how a friend's moves come.
	pace int

	ladder   map[int]store.Tally
	fairness matchrules.Fairness
}

func newMatch(d *screen.Director, g catalog.Game) *matchForm {
	record := remembered(d, g)
	m := &matchForm{
		page: page{d: d, game: g}, gallery: newGallery(record.Lattice),
		first: record.Players[0].Colour - 1, rules: matchrules.Remembered(d.Store, &d.Settings),
	}
	for _, player := range record.Players {
		s := &m.sides[player.Colour-1]
		*s = newSide(player)
		s.target, m.handicap = cmp.Or(player.Target, m.rules.Points), m.handicap || player.Target != 0
	}
	return m
}

// ByMessage returns the set-up of a match that the player begins against a friend.
func ByMessage(d *screen.Director, g catalog.Game) screen.Screen { return withFriend(d, g, byMessage) }

// Invite returns the page that creates a match with a friend on the last set-up. The friend
// starts, and so has something to do while the player is still in the chat.
func Invite(d *screen.Director, g catalog.Game) screen.Screen {
	m := withFriend(d, g, byLink)
	m.first = 1
	return invite.New(d, tossed(d, m.recordOn(m.board().file.Lattice)), func() { d.Replace(m) })
}

func withFriend(d *screen.Director, g catalog.Game, pace int) *matchForm {
	m := newMatch(d, g)
	m.first, m.sides[1].name.Text, m.pace = 0, "", pace
	m.seat(1, friend)
	return m
}

// Enter lists the player's lattices anew, since the editor may have changed them.
func (m *matchForm) Enter() {
	m.list(m.d.Store)
	m.ladder = m.d.Store.Ladder()
}

// Leave remembers the set-up, if a match could start from it.
func (m *matchForm) Leave() {
	m.fairness.Stop()
	if m.playable() != nil {
		m.rules.Remember(m.record())
	}
}

func (m *matchForm) Frame(c *widget.Context) {
	stage, side := m.layout(c)
	m.update(c)
	m.fairness.Follow(&m.rules, m.playable(), m.seatTargets())
	if !c.Compact {
		m.frameTiles(c, &stage)
	}
	if !c.Tall {
		m.frameStage(c, stage, func(column *scene.Rect, picture float32) { m.frameBoard(c, column, picture) })
	}
	switch started := m.frameForm(c, side, m.playable() != nil, func(form parts.Form) { m.frameOptions(c, form) }); {
	case !started:
	case m.pace == byLink && (m.sides[0].kind == friend || m.sides[1].kind == friend):
		m.d.Push(invite.New(m.d, tossed(m.d, m.record()), m.d.Pop))
	default:
		start(m.d, tossed(m.d, m.record()), games.FreshSeed())
	}
}

func (m *matchForm) frameOptions(c *widget.Context, form parts.Form) {
	for hue := range m.sides {
		m.frameSide(c, form, hue)
		form.Space()
	}
	if column := form.Column(); c.Tall {
		parts.Group(c, column, func() { m.frameBoard(c, column, c.Bounds.H/5) })
	}
	m.frameStarts(c, form)
	m.rules.Frame(c, form, m.playable(), func() { m.frameTargets(c, form) })
}

// frameTargets lays out the match's target or, with a handicap, one for each side.
func (m *matchForm) frameTargets(c *widget.Context, form parts.Form) {
	if m.handicap {
		for hue := range m.sides {
			s := &m.sides[hue]
			besideToken(c, form, hue, func() {
				c.NameNext(c.T("{colour}: points to win", i18n.Term("colour", view.ColourNames[hue])))
				s.target = matchrules.Target(form, sideIDs[hue].target, c.N("{n} point", "{n} points", s.target), s.target)
			})
		}
		m.rules.Points = max(m.sides[0].target, m.sides[1].target)
	} else {
		m.rules.FrameTarget(c, form)
		m.sides[0].target, m.sides[1].target = m.rules.Points, m.rules.Points
	}
	m.handicap = form.Toggle("Handicap", "Handicap: a target each", m.handicap)
}

// seatTargets returns, by seat, the target of a side that needs less than the match's.
func (m *matchForm) seatTargets() (targets [2]int) {
	for hue := range m.sides {
		if target := m.sides[hue].target; m.handicap && m.rules.Custom() && m.rules.Victory == matchrules.FirstTo && target < m.rules.Points {
			targets[hue^m.first] = target
		}
	}
	return targets
}

func (m *matchForm) record() game.Record { return m.recordOn(m.playable()) }

func (m *matchForm) recordOn(board *lattice.Lattice) game.Record {
	record, targets := m.rules.Match(board), m.seatTargets()
	for seat, target := range targets {
		record.Players = append(record.Players, m.player(seat^m.first))
		record.Players[seat].Target = target
	}
	return record
}

// tossed leaves it to chance who starts, if the player has asked for that.
func tossed(d *screen.Director, match game.Record) game.Record {
	if d.Settings.RandomStart && rand.IntN(2) == 0 {
		match.Players = slices.Clone(match.Players)
		slices.Reverse(match.Players)
	}
	return match
}
