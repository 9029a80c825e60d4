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
	side                   side
	heading, value, reason string
	ink                    scene.Colour
	evaluation             game.Evaluation
}

// places hands out the room for cards: the halves of a wide layout's strip, or as much of a compact one's column as each needs.
type places struct {
	room *scene.Rect
	used int
	// whole gives one card the whole strip.
	whole bool
}

func (p *places) next(c *widget.Context, needs float32) scene.Rect {
	if p.used++; c.Compact {
		return widget.Take(p.room, needs)
	}
	if p.whole {
		return *p.room
	}
	return p.room.Column(p.used-1, 2, widget.Gap)
}

// frameCards sets the played move beside the better one. Pressing a card shows the line that follows its move.
func (s *Screen) frameCards(c *widget.Context, area *scene.Rect) {
	s.marks.pointed = betterSide
	room := &places{room: area, whole: s.atEnd()}
	if s.atEnd() {
		s.drawEnd(c, room)
		return
	}
	compared, judged := s.subject()
	verdict := s.review.Measure.Grade(compared)
	if judged {
		s.frameCard(c, room, card{
			side: playedSide, heading: s.playedHeading(c, verdict), reason: s.playedReason(c, compared, verdict),
			value: s.worthText(c, compared, compared.Played), ink: verdictColour(c, verdict), evaluation: compared.Played,
		})
	} else if move := compared.Played.Move; move.IsForfeit() {
		drawPlain(c, room, s.moveName(c, s.position(), move), c.T("Gives up the match."))
	} else {
		drawPlain(c, room, s.moveName(c, s.position(), move), c.T("Thinking…"))
	}
	switch {
	case s.retry.active() && !s.retry.revealed:
		s.frameRetry(c, room)
	case s.line.open() && s.line.side == playedSide && verdict == review.Best:
		drawPlain(c, room, c.T("What might follow"), c.T("Step through it with the arrows. The card leads back to the game."))
	case judged && verdict != review.Best:
		s.frameCard(c, room, card{
			side: betterSide, heading: s.betterHeading(c, compared), reason: s.View.Explain(c, compared.Best.Reasons),
			value: s.worthText(c, compared, compared.Best), ink: c.Theme.Good, evaluation: compared.Best,
		})
	default:
		drawPlain(c, room, c.T("Try another move"), c.T("Play it on the board to see what it is worth. The game stays as it is."))
	}
}

func (s *Screen) frameCard(c *widget.Context, room *places, move card) {
	follow := command.FollowBetter
	if move.side == playedSide {
		follow = command.FollowPlayed
	}
	if s.Director.Described {
		s.Announce(follow.Name, c.T("{heading}: {move}, {value}. {reason}", i18n.Text("heading", move.heading),
			i18n.Text("move", string(move.evaluation.Move)), i18n.Text("value", move.value), i18n.Text("reason", move.reason)))
	}
	shown := s.line.open() && s.line.side == move.side
	link, width := c.T("What follows"), room.room.W-2*widget.Pad+2
	if shown {
		link = c.T("Back to the game")
	}
	name, value := s.moveName(c, s.position(), move.evaluation.Move), move.value
	// In a compact layout each line is as high as its words need.
	high := func(least float32, text string, style widget.Style, width float32) float32 {
		return max(least, c.TextHeight(text, style, width)*widget.OneIf(c.Compact))
	}
	headingHeight := high(widget.Caption.Line(), move.heading, widget.Caption, width)
	stacked := c.Compact && c.Width(value, widget.Strong) > width/2
	nameHeight := high(widget.Heading.Line()-3, name, widget.Strong, width-(c.Width(value, widget.Strong)+widget.Gap)*widget.OneIf(!stacked))
	valueHeight, linkHeight := high(0, value, widget.Strong, width)*widget.OneIf(stacked), high(widget.Caption.Line()-2, link, widget.Caption, width)
	crowded := c.Width(move.heading, widget.Caption)+c.Width(link, widget.Caption)+widget.Pad > width
	r := room.next(c, headingHeight+nameHeight+valueHeight+c.ParagraphHeight(move.reason, widget.Caption, width)+linkHeight*widget.OneIf(crowded)+widget.Pad)
	pressed, lit := c.Card(widget.ID{Name: follow.Name}, r, shown)
	if lit > 0.5 {
		s.marks.pointed = move.side
	}
	c.Fill(scene.Rect{X: r.X + 7, Y: r.Y + 11, W: 3, H: r.H - 22}, 1.5, move.ink)
	r = r.Inset(widget.Pad-4, widget.Gap)
	r.CutLeft(widget.Gap - 2)

	top := r.CutTop(headingHeight)
	// A narrow card keeps its first line for the heading.
	if c.Width(move.heading, widget.Caption)+c.Width(link, widget.Caption)+widget.Pad > top.W {
		c.TextRight(r.CutBottom(linkHeight), link, widget.Caption, c.Theme.Accent)
	} else {
		c.TextRight(top, link, widget.Caption, c.Theme.Accent)
	}
	c.Text(top, move.heading, widget.Caption, move.ink)
	row := r.CutTop(nameHeight)
	if stacked {
		c.Text(r.CutTop(valueHeight), value, widget.Strong, move.ink)
	} else {
		row.CutRight(c.TextRight(row, value, widget.Strong, move.ink) + widget.Gap)
	}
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

func drawPlain(c *widget.Context, room *places, title, text string) {
	width := room.room.W - 2*widget.Pad
	above := max(widget.Strong.Line()+2, c.TextHeight(title, widget.Strong, width)*widget.OneIf(c.Compact))
	r := room.next(c, above+c.ParagraphHeight(text, widget.Caption, width)+2*widget.Gap+4)
	c.Box(r, widget.Corner+2, c.Theme.Panel.Fade(0.5), c.Theme.Edge)
	r = r.Inset(widget.Pad, widget.Gap+2)
	c.Text(r.CutTop(above), title, widget.Strong, c.Theme.Text)
	c.Paragraph(r, text, roomy(c, r, text), c.Theme.Muted)
}

// roomy returns the larger style for a paragraph if there is room for it.
func roomy(c *widget.Context, r scene.Rect, text string) widget.Style {
	if !c.Compact && c.ParagraphHeight(text, widget.Body, r.W) <= r.H {
		return widget.Body
	}
	return widget.Caption
}

func (s *Screen) drawEnd(c *widget.Context, room *places) {
	if outcome := s.table.Session().Outcome(); outcome.Over() {
		verdict := s.View.Verdict(c, outcome)
		drawPlain(c, room, verdict.Title, verdict.Detail)
	} else {
		drawPlain(c, room, c.T("The game stands here"), c.T("Choose a move, here or on the graph, to look at it."))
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
	if s.worthText(c, compared, compared.Best) == s.worthText(c, compared, compared.Played) {
		// Translators: over another move that is worth about as much as the one played.
		return c.T("Just as good")
	}
	return c.T("Better was")
}

// playedReason explains the played move. Where only the next position showed it up, that is its reason.
func (s *Screen) playedReason(c *widget.Context, compared game.Comparison, verdict review.Verdict) string {
	if s.retry.asking() {
		return "" // it would speak of marks that give the answer away
	}
	played := compared.Played
	reason := s.View.Explain(c, telling(played.Reasons))
	if merits := played.Reasons[len(telling(played.Reasons)):]; verdict <= review.Good && s.review.Measure == review.WinChance && len(merits) > 0 {
		reason = s.View.Explain(c, merits) // a fault is found with any move but the best
	}
	if verdict > review.Good && reason != "" && reason == s.View.Explain(c, compared.Best.Reasons) {
		// Translators: {reason} is a whole sentence, such as "Builds on open rows."
		reason = c.T("{reason} Another move does that better.", i18n.Text("reason", reason))
	}
	m, judged := s.current()
	switch {
	case !judged || s.triedAnother():
	case m.Corrected && played.Proved && s.review.Measure == review.WinChance && m.Verdict > review.Good:
		if reply := s.View.Explain(c, s.review.Moves[s.at()+1].Best.Reasons); reply != "" {
			return c.T("It allows a strong reply. {reason}", i18n.Text("reason", reply))
		}
	case s.review.Measure == review.ExpectedPoints && !s.countsTasks():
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
