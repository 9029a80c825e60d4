package reviewer

import (
	"slices"

	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/review"
	"tetrad/game"
	"tetrad/render/scene"
)

// cardsHeight leaves a narrow card a further line for its reason.
func cardsHeight(width float32) float32 {
	if width < 760 {
		return 128
	}
	return 104
}

// card is one move as the screen tells of it.
type card struct {
	side            side
	heading, reason string
	ink             scene.Colour
	evaluation      game.Evaluation
}

// frameCards sets the played move beside the better one. Pressing a card shows the line that follows its move.
func (s *Screen) frameCards(c *widget.Context, area scene.Rect) {
	s.marks.pointed = betterSide
	if s.atEnd() {
		s.drawEnd(c, area)
		return
	}
	left, right := area.Column(0, 2, widget.Gap), area.Column(1, 2, widget.Gap)
	compared, judged := s.subject()
	verdict := s.review.Measure.Grade(compared)
	if judged {
		s.frameCard(c, left, card{
			side: playedSide, heading: s.playedHeading(c, verdict), reason: s.playedReason(c, compared, verdict),
			ink: verdictColour(c, verdict), evaluation: compared.Played,
		})
	} else if move := compared.Played.Move; move.IsForfeit() {
		drawPlain(c, left, s.moveName(c, s.position(), move), c.T("Gives up the match."))
	} else {
		drawPlain(c, left, s.moveName(c, s.position(), move), c.T("Thinking…"))
	}
	switch {
	case s.retry.active() && !s.retry.revealed:
		s.frameRetry(c, right)
	case s.line.open() && s.line.side == playedSide && verdict == review.Best:
		drawPlain(c, right, c.T("What might follow"), c.T("Step through it with the arrows. Esc goes back to the game."))
	case judged && verdict != review.Best:
		s.frameCard(c, right, card{
			side: betterSide, heading: s.betterHeading(c, compared), reason: s.View.Explain(c, compared.Best.Reasons),
			ink: c.Theme.Good, evaluation: compared.Best,
		})
	default:
		drawPlain(c, right, c.T("Try another move"), c.T("Play it on the board to see what it is worth. The game stays as it is."))
	}
}

func (s *Screen) frameCard(c *widget.Context, r scene.Rect, move card) {
	follow := command.FollowBetter
	if move.side == playedSide {
		follow = command.FollowPlayed
	}
	if s.Director.Described {
		s.Announce(follow.Name, c.T("{heading}: {move}, {value}. {reason}", i18n.Text("heading", move.heading),
			i18n.Text("move", string(move.evaluation.Move)), i18n.Text("value", s.valueText(c, move.evaluation)), i18n.Text("reason", move.reason)))
	}
	shown := s.line.open() && s.line.side == move.side
	pressed, lit := c.Card(widget.ID{Name: follow.Name}, r, shown)
	if lit > 0.5 {
		s.marks.pointed = move.side
	}
	c.Fill(scene.Rect{X: r.X + 7, Y: r.Y + 11, W: 3, H: r.H - 22}, 1.5, move.ink)
	r = r.Inset(widget.Pad-4, widget.Gap)
	r.CutLeft(widget.Gap - 2)

	top := r.CutTop(widget.Caption.Line())
	link := c.T("What follows")
	if shown {
		link = c.T("Back to the game")
	}
	// A narrow card keeps its first line for the heading.
	if c.Width(move.heading, widget.Caption)+c.Width(link, widget.Caption)+widget.Pad > top.W {
		c.TextRight(r.CutBottom(widget.Caption.Line()-2), link, widget.Caption, c.Theme.Accent)
	} else {
		c.TextRight(top, link, widget.Caption, c.Theme.Accent)
	}
	c.Text(top, move.heading, widget.Caption, move.ink)
	row := r.CutTop(widget.Heading.Line() - 3)
	row.CutRight(c.TextRight(row, s.valueText(c, move.evaluation), widget.Strong, move.ink) + widget.Gap)
	name := s.moveName(c, s.position(), move.evaluation.Move)
	c.Text(row, name, c.Largest(name, row.W, widget.Strong, widget.Caption), c.Theme.Text)
	c.Paragraph(r, move.reason, roomy(c, r, move.reason), c.Theme.Muted)

	switch {
	case !parts.ClickSound(s.Director, pressed || c.Pressed(follow.Key)):
	case shown:
		s.closeLine()
	default:
		s.showLine(move.side, move.evaluation)
	}
}

func drawPlain(c *widget.Context, r scene.Rect, title, text string) {
	c.Box(r, widget.Corner+2, c.Theme.Panel.Fade(0.5), c.Theme.Edge)
	r = r.Inset(widget.Pad, widget.Gap+2)
	c.Text(r.CutTop(widget.Strong.Line()+2), title, widget.Strong, c.Theme.Text)
	c.Paragraph(r, text, roomy(c, r, text), c.Theme.Muted)
}

// roomy returns the larger style for a paragraph if there is room for it.
func roomy(c *widget.Context, r scene.Rect, text string) widget.Style {
	if c.ParagraphHeight(text, widget.Body, r.W) <= r.H {
		return widget.Body
	}
	return widget.Caption
}

func (s *Screen) drawEnd(c *widget.Context, r scene.Rect) {
	if outcome := s.table.Session().Outcome(); outcome.Over() {
		verdict := s.View.Verdict(c, outcome)
		drawPlain(c, r, verdict.Title, verdict.Detail)
	} else {
		drawPlain(c, r, c.T("The game stands here"), c.T("Click the graph or a move to look at it."))
	}
}

func (s *Screen) playedHeading(c *widget.Context, verdict review.Verdict) string {
	graded := i18n.Term("verdict", verdictNames[verdict])
	switch players := s.record.Players; {
	case s.triedAnother():
		return c.T("Your try: {verdict}", graded)
	case len(players) > 0:
		return c.T("{name}: {verdict}", i18n.Text("name", view.PlayerName(c, players[s.position().Turn()].Name)), graded)
	}
	return c.T("Played: {verdict}", graded)
}

// betterHeading claims no more than the two values on show bear out.
func (s *Screen) betterHeading(c *widget.Context, compared game.Comparison) string {
	if s.valueText(c, compared.Best) == s.valueText(c, compared.Played) {
		// Translators: over another move that is worth about as much as the one played.
		return c.T("Just as good")
	}
	return c.T("Better was")
}

// playedReason explains the played move. Where only the next position showed it up, that is its reason.
func (s *Screen) playedReason(c *widget.Context, compared game.Comparison, verdict review.Verdict) string {
	played := compared.Played
	reason := s.View.Explain(c, telling(played.Reasons))
	if verdict > review.Good && reason != "" && reason == s.View.Explain(c, compared.Best.Reasons) {
		// Translators: {reason} is a whole sentence, such as "Builds on open rows."
		reason = c.T("{reason} Another move does that better.", i18n.Text("reason", reason))
	}
	m, judged := s.current()
	switch {
	case !judged || s.triedAnother():
	case m.Corrected && s.review.Measure == review.WinChance && m.Verdict > review.Good:
		if reply := s.View.Explain(c, s.review.Moves[s.at()+1].Best.Reasons); reply != "" {
			return c.T("It allows a strong reply. {reason}", i18n.Text("reason", reply))
		}
	case s.review.Measure == review.ExpectedPoints:
		return c.T("{reason}\nIt earned {points}, where {expected} is usual.",
			i18n.Text("reason", reason), i18n.Int("points", m.Earned), i18n.Int("expected", whole(played.Points)))
	}
	return reason
}

// telling returns the reasons against a move if they lead, since its merits are then beside the point.
func telling(reasons []game.Reason) []game.Reason {
	if first := slices.IndexFunc(reasons, func(r game.Reason) bool { return !r.Against }); first > 0 {
		return reasons[:first]
	}
	return reasons
}

func (s *Screen) moveName(c *widget.Context, state game.State, move game.Move) string {
	if move.IsForfeit() && move != game.Timeout {
		return c.T("Resigns")
	}
	return s.View.MoveName(c, state, move)
}
