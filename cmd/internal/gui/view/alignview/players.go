package alignview

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/render/scene"
)

// drawPlayers takes a card for each player from the top of a panel, amber's first whoever
// starts, and returns where the score of the one who moved last is.
func (m *match) drawPlayers(c *widget.Context, panel *scene.Rect, f *view.Frame) (lastScore scene.Vec2) {
	height := min((panel.H-widget.Body.Line())/2-widget.Gap, 84-10*widget.OneIf(c.Bounds.H < 700))
	cards := panel.CutTop(2*height + widget.Gap)
	last, played := m.state.Last()
	for seat := range m.setup.Players {
		score := m.drawPlayer(c, cards.Row(m.hue(seat+1), 2, widget.Gap), seat, f)
		if played && m.owner(last) == seat+1 {
			lastScore = score
		}
	}
	panel.CutTop(widget.Gap)
	view.Note(c, panel, m.tally(c))
	if m.showsThreats() && panel.H >= widget.Body.Line() {
		legend := panel.CutTop(widget.Body.Line()).Inset(2, 0)
		for hue := range c.Theme.Players {
			paintThreat(c, scene.Around(legend.CutLeft(14).Centre(), 11, 11), hue, 1)
			legend.CutLeft(2)
		}
		// Translators: the legend of the marks that stand on spheres where a player could score.
		c.Text(legend.Inset(2, 0), c.T("Points on offer"), widget.Caption, c.Theme.Muted)
	}
	return lastScore
}

// tally counts the free spheres and, in a run of rematches, the matches won.
func (m *match) tally(c *widget.Context) string {
	players := m.setup.Players
	if players[0].Wins+players[1].Wins == 0 {
		return c.N("{n} free sphere", "{n} free spheres", m.state.Free())
	}
	var wins [2]int
	for seat, player := range players {
		wins[m.hue(seat+1)] = player.Wins + int(widget.OneIf(m.state.Winner() == seat+1))
	}
	return c.N("{n} free sphere · Matches {amber}–{sky}", "{n} free spheres · Matches {amber}–{sky}",
		m.state.Free(), i18n.Int("amber", wins[0]), i18n.Int("sky", wins[1]))
}

func (m *match) drawPlayer(c *widget.Context, card scene.Rect, seat int, f *view.Frame) (score scene.Vec2) {
	hue, status := m.hue(seat+1), m.status(c, seat, f.Playable)
	lit := c.Ease(widget.ID{Name: "player", Index: seat}, m.leads(seat))
	c.Panel(card)
	if lit > 0 {
		c.Outline(card, widget.Corner+2, 2, c.Theme.PlayerText[hue].Fade(lit))
	}

	card = card.Inset(widget.Pad, card.H*0.14)
	if target := m.state.TargetOf(seat); target > 1 || m.state.TargetOf(1-seat) > 1 && target > 0 {
		bar := card.CutBottom(5)
		card.CutBottom(4)
		// Translators: the score that this player needs to win, at the end of their progress bar.
		bar.CutRight(c.TextRight(bar, c.T("of {target}", i18n.Int("target", target)), widget.Caption, c.Theme.Muted) + widget.Gap)
		c.Bar(bar, float32(m.scores[seat].Toward(c, m.state.Score(seat)))/float32(target), c.Theme.Players[hue])
	}
	c.Ball(card.CutLeft(32).Centre(), 16, c.Theme.Players[hue], hue == 1)
	card.CutLeft(widget.Gap + 2)
	figure := card.CutRight(c.TextRight(card.Shift(0, -2), c.Number(m.state.Score(seat)), widget.Figure, c.Theme.Text) + 4)

	name, lines := m.playerName(c, seat+1), scene.Around(card.Centre(), card.W, 40)
	if clock := f.Clocks[seat]; clock.Text != "" && !m.state.Over() {
		drawClock(c, lines.CutBottom(widget.Caption.Line()), clock, c.Theme.Muted.Mix(c.Theme.PlayerText[hue], lit))
	} else if status != "" {
		c.Text(lines.CutBottom(widget.Caption.Line()), status, widget.Caption, c.Theme.Muted.Mix(c.Theme.PlayerText[hue], lit))
	}
	c.Text(lines, name, c.Largest(name, lines.W, widget.Heading, widget.Strong), c.Theme.Text)
	return figure.Centre()
}

// drawClock writes a seat's time at the left of a strip, on red once it is about to run out.
func drawClock(c *widget.Context, r scene.Rect, clock view.Clock, ink scene.Colour) {
	if clock.Urgent {
		c.Fill(scene.Rect{X: r.X - 4, Y: r.Centre()[1] - 11, W: c.Width(clock.Text, widget.Strong) + 8, H: 22}, 6, c.Theme.Danger)
		ink = widget.InkOn(c.Theme.Danger)
	}
	c.Text(r, clock.Text, widget.Strong, ink)
}

// drawRivals is drawPlayers for a compact layout: two small cards side by side, of which that of the seat to move is filled in.
func (m *match) drawRivals(c *widget.Context, panel *scene.Rect, clocks [2]view.Clock) (lastScore scene.Vec2) {
	const pad = widget.Gap - 2
	width, lines := panel.Column(0, 2, pad).W-2*pad, float32(0)
	for seat := range m.setup.Players {
		// Only large text gives a name a second line.
		lines = max(lines, min(c.TextHeight(m.playerName(c, seat+1), widget.Caption, width), widget.Caption.Line()*max(c.Magnify, 1)))
	}
	// A clock stands beside the score, or in a narrow card under it.
	const scoreWidth = 72
	clockWidth := max(c.Width(clocks[0].Text, widget.Strong), c.Width(clocks[1].Text, widget.Strong))
	under := widget.Strong.Line() * widget.OneIf(clockWidth > 0 && scoreWidth+clockWidth > width)
	cards := widget.Take(panel, lines+widget.Heading.Line()+under+2)
	last, played := m.state.Last()
	for seat := range m.setup.Players {
		hue := m.hue(seat + 1)
		card, colour := cards.Column(hue, 2, pad), c.Theme.Players[hue]
		lit := c.Ease(widget.ID{Name: "player", Index: seat}, m.leads(seat))
		ink := c.Theme.Text.Mix(widget.InkOn(colour), lit)
		c.Box(card, widget.Corner+2, c.Theme.Panel.Mix(colour, lit), c.Theme.Edge.Mix(colour, lit))
		card = card.Inset(pad, 2)
		c.Text(card.CutTop(lines), m.playerName(c, seat+1), widget.Caption, ink)
		if under > 0 {
			drawClock(c, card.CutBottom(under), clocks[seat], ink)
		} else if clockWidth > 0 {
			drawClock(c, card.CutRight(c.Width(clocks[seat].Text, widget.Strong)+1), clocks[seat], ink)
		}
		token := card.CutLeft(22).Centre()
		c.Disc(token, 10, c.Theme.Panel)
		c.Ball(token, 8, colour, hue == 1)
		card.CutLeft(widget.Gap / 2)
		score := card.CutLeft(c.Text(card, c.Number(m.state.Score(seat)), widget.Heading, ink) + 2)
		if target := m.state.TargetOf(seat); target > 1 {
			// Translators: follows a player's score: the points that they need to win.
			c.Text(card.Shift(0, 1.5), c.T("/{target}", i18n.Int("target", target)), widget.Caption, ink.Fade(0.8))
		}
		if played && m.owner(last) == seat+1 {
			lastScore = score.Centre()
		}
	}
	return lastScore
}

// leads reports whether a seat is to move, or has won.
func (m *match) leads(seat int) bool {
	return m.state.Winner() == seat+1 || !m.state.Over() && m.state.Turn() == seat
}

func (m *match) playerName(c *widget.Context, owner int) string {
	return view.PlayerName(c, m.setup.Players[owner-1].Name)
}

func (m *match) status(c *widget.Context, seat int, playable bool) string {
	player, turn := m.setup.Players[seat], m.state.Turn() == seat
	switch outcome := m.state.Outcome(); {
	case outcome.Winner == seat+1:
		return c.T("Winner")
	case outcome.Ending == game.Resigned:
		return c.T("Resigned")
	case turn && playable:
		return c.T("Your turn")
	case turn && !outcome.Over():
		return c.T("To move")
	case player.Computer != game.Human:
		return c.Say(Strength(player))
	default:
		return ""
	}
}
