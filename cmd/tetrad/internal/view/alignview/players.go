package alignview

import (
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/game"
	"tetrad/render/scene"
)

// drawPlayers paints a card for each player, amber's first whoever starts, and
// returns where the score of the one who moved last is.
func (m *match) drawPlayers(c *ui.Context, panel scene.Rect, playable bool) (lastScore scene.Vec2) {
	height := min((panel.H-ui.Body.Line())/2-ui.Gap, 84)
	cards := panel.CutTop(2*height + ui.Gap)
	last, played := m.state.Last()
	for seat := range m.players {
		score := m.drawPlayer(c, cards.Row(m.hue(seat+1), 2, ui.Gap), seat, playable)
		if played && m.owner(last) == seat+1 {
			lastScore = score
		}
	}
	panel.CutTop(ui.Gap)
	note := c.Count(m.state.Free(), "free sphere")
	var tally [2]int
	for seat, player := range m.players {
		tally[m.hue(seat+1)] = player.Wins + int(ui.OneIf(m.state.Winner() == seat+1))
	}
	if m.players[0].Wins+m.players[1].Wins > 0 {
		note = c.Join(note, c.Format(" · Matches %d–%d", tally[0], tally[1]))
	}
	view.Note(c, &panel, note)
	if m.env.Settings.Threats && panel.H >= ui.Body.Line() {
		legend := panel.CutTop(ui.Body.Line()).Inset(2, 0)
		for hue := range c.Theme.Players {
			paintThreat(c, scene.Around(legend.CutLeft(14).Centre(), 11, 11), 1.5, hue)
			legend.CutLeft(2)
		}
		c.Text(legend.Inset(2, 0), "mark who could score there", ui.Caption, c.Theme.Muted)
	}
	return lastScore
}

func (m *match) drawPlayer(c *ui.Context, card scene.Rect, seat int, playable bool) (score scene.Vec2) {
	hue, status := m.hue(seat+1), m.status(c, seat, playable)
	leading := m.state.Winner() == seat+1 || !m.state.Over() && m.state.Turn() == seat
	lit := c.Ease(ui.ID{Name: "player", Index: seat}, leading)
	c.Panel(card)
	if lit > 0 {
		c.Outline(card, ui.Corner+2, 2, c.Theme.PlayerText[hue].Fade(lit))
	}

	card = card.Inset(ui.Pad, card.H*0.14)
	if target := m.state.Target(); target > 1 {
		shown := m.scores[seat].Toward(c, m.state.Score(seat))
		c.Bar(card.CutBottom(5), float32(shown)/float32(target), c.Theme.Players[hue])
		card.CutBottom(4)
	}
	c.Ball(card.CutLeft(32).Centre(), 16, c.Theme.Players[hue], hue == 1)
	card.CutLeft(ui.Gap + 2)
	figure := card.CutRight(c.TextRight(card, c.Number(m.state.Score(seat)), ui.Figure, c.Theme.Text) + 4)

	name := m.players[seat].Name
	lines := scene.Around(card.Centre(), card.W, 40)
	if status != "" {
		ink := c.Theme.Muted.Mix(c.Theme.PlayerText[hue], lit)
		c.Text(lines.CutBottom(ui.Caption.Line()), status, ui.Caption, ink)
	}
	c.Text(lines, name, c.Largest(name, lines.W, ui.Heading, ui.Strong), c.Theme.Text)
	return figure.Centre()
}

func (m *match) status(c *ui.Context, seat int, playable bool) string {
	level, toMove := m.players[seat].Computer, !m.state.Over() && m.state.Turn() == seat
	switch {
	case m.state.Winner() == seat+1:
		return "Winner"
	case toMove && playable:
		return "Your turn"
	case toMove:
		return "To move"
	case level != game.Human:
		return c.Join("Level: ", level.String())
	default:
		return ""
	}
}
