package reviewer

import (
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/review"
	"tetrad/game"
	"tetrad/render/scene"
)

func (s *Screen) framePanel(c *widget.Context, panel scene.Rect) {
	title := panel.CutTop(widget.Title.Line() - 4)
	title.CutLeft(c.Heading(title, c.T("title|Review"), widget.Title, c.Theme.Text) + widget.Gap)
	c.TextRight(title.Shift(0, 5), parts.Scoreline(c, s.scores), widget.Strong, c.Theme.Muted)
	if bar := panel.CutTop(widget.Gap + 4); s.task.Running() {
		c.Bar(scene.Around(bar.Centre(), bar.W, 3), float32(s.review.Progress), c.Theme.Primary)
	}
	s.frameMoments(c, &panel)
	s.drawSummary(c, &panel)
	s.frameButtons(c, &panel)
	s.frameList(c, panel)
}

// frameMoments lists the moves that mattered most.
func (s *Screen) frameMoments(c *widget.Context, panel *scene.Rect) {
	heading := c.T("Moves that mattered most")
	if s.retry.active() {
		heading = c.T("Mistake {mistake} of {mistakes}", i18n.Int("mistake", s.retry.index+1), i18n.Int("mistakes", len(s.retry.places)))
	}
	above := max(widget.Caption.Line()+2, c.TextHeight(heading, widget.Caption, panel.W-3*widget.Gap)*widget.OneIf(c.Compact))
	box := widget.Take(panel, above+review.KeyMoves*rowHeight(c)+2*widget.Gap-2)
	c.Panel(box)
	box = box.Inset(4, widget.Gap-1)
	c.Text(box.CutTop(above).Inset(widget.Gap, 0), heading, widget.Caption, c.Theme.Accent)
	for i, move := range s.moments {
		row := box.CutTop(rowHeight(c))
		s.frameRow(c, row, move, c.Widget(widget.ID{Name: "moment", Index: i}, row))
	}
	switch {
	case len(s.moments) > 0:
	case s.review.Finished:
		c.Paragraph(box.Inset(widget.Gap, 4), c.T("No move gave much away."), widget.Body, c.Theme.Good)
	default:
		c.Paragraph(box.Inset(widget.Gap, 4), c.T("Looking through the game…"), widget.Body, c.Theme.Muted)
	}
}

// drawSummary is a table with a column for each player.
func (s *Screen) drawSummary(c *widget.Context, panel *scene.Rect) {
	players, luck := s.record.Players, s.review.Measure == review.ExpectedPoints && !s.countsTasks()
	rows := 4 + widget.OneIf(len(players) > 0) + 2*widget.OneIf(luck)
	// In a narrow compact layout each label has two lines.
	line := widget.Caption.Line() * (1 + widget.OneIf(c.Compact && panel.W < 300))
	box := panel.CutTop(rows*line + 2*widget.Gap)
	panel.CutTop(widget.Gap)
	c.Panel(box)
	box = box.Inset(widget.Gap+4, widget.Gap)
	seats := max(len(players), 1)
	row := func(label i18n.Phrase, ink scene.Colour, cell func(review.Summary) string) {
		r := box.CutTop(line)
		for seat := seats - 1; seat >= 0; seat-- {
			c.TextRight(r.CutRight(box.W*0.28), cell(s.summaries[seat]), widget.Caption, c.Theme.Text)
		}
		c.Text(r, c.T(label), widget.Caption, ink)
	}
	if len(players) > 0 {
		r := box.CutTop(line)
		c.TextRight(r.CutRight(box.W*widget.Lerp(0.28, 0.5, widget.OneIf(line > widget.Caption.Line()))), view.PlayerName(c, players[1].Name), widget.Caption, s.seatColour(c, 1))
		c.TextRight(r, view.PlayerName(c, players[0].Name), widget.Caption, s.seatColour(c, 0))
	}
	// Translators: the share of a player's moves that were best or good.
	row("Accuracy", c.Theme.Muted, func(sum review.Summary) string { return c.Percent(sum.Accuracy) })
	for verdict := review.Inaccuracy; verdict <= review.Blunder; verdict++ {
		row(verdictCounts[verdict], verdictColour(c, verdict), func(sum review.Summary) string { return c.Number(sum.Counts[verdict]) })
	}
	if luck {
		row("Points missed", c.Theme.Muted, func(sum review.Summary) string { return c.Number(whole(sum.Missed)) })
		row("Points from luck", c.Theme.Muted, func(sum review.Summary) string { return c.Number(whole(sum.Luck)) })
	}
}

// frameButtons takes its buttons from the bottom of the panel.
func (s *Screen) frameButtons(c *widget.Context, panel *scene.Rect) {
	last, second, first := layout.Bottom(panel, c.Tool), layout.Bottom(panel, c.Tool), layout.Bottom(panel, c.Tool)
	press := func(r scene.Rect, b widget.Button) bool { return parts.ClickSound(s.Director, c.Button(r, b)) }
	offers := &s.Director.Commands
	back := offers.Button(c, command.Back, true)
	back.Icon = 0
	if press(first, s.practiceButton(c)) {
		s.practise(c)
	}
	if press(second, offers.Button(c, command.PlayOn, !s.atEnd() || !s.table.Session().Over())) {
		s.branch()
	}
	if s.missedAWin() && press(layout.Bottom(panel, c.Tool), offers.Button(c, command.KeepPuzzle, !s.keeping.Running())) {
		s.keepPuzzle()
	}
	if press(last.Column(0, 2, widget.Gap), widget.Button{Name: "help", Label: c.T("Help"), Key: command.Keys.Key}) {
		s.Director.ShowKeys(nil)
	}
	if press(last.Column(1, 2, widget.Gap), back) {
		s.Director.Pop()
	}
}

// practiceButton begins the practice of mistakes, goes on with it, or stops it.
func (s *Screen) practiceButton(c *widget.Context) widget.Button {
	button := s.Director.Commands.Button(c, command.Practise, len(s.ownMistakes) > 0)
	switch button.Primary = true; {
	case s.retry.revealed:
		return widget.Button{Name: "onward", Label: c.T("Continue"), Key: widget.Enter, Primary: true}
	case s.retry.active():
		return widget.Button{Name: "stop", Label: c.T("Stop practising")}
	default:
		return button
	}
}

func (s *Screen) practise(c *widget.Context) {
	switch {
	case s.retry.revealed:
		s.nextRetry(c)
	case s.retry.active():
		s.browse(s.at())
	default:
		s.startRetry(c)
	}
}

// branch starts a game of its own at the position on show. Going back counts as undo, and what the review has shown as a hint.
func (s *Screen) branch() {
	record := s.table.Session().Record()
	record.Redo, record.UsedUndo, record.UsedHint = nil, record.UsedUndo || !s.atEnd(), true
	if s.line.open() {
		record.Moves = append(record.Moves, s.line.moves[:s.line.step()]...)
	}
	record.Players = append([]game.Player(nil), record.Players...)
	for seat := range record.Players {
		record.Players[seat].Elsewhere = false
	}
	next, err := play.New(s.Director, record)
	if err != nil {
		s.Director.Warn(i18n.Msg("Cannot play on: {cause}", i18n.Err("cause", err)))
		return
	}
	s.Director.OverHome(next)
}
