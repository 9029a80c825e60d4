package reviewer

import (
	"slices"

	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/review"
)

// mostRetries keeps a long game's practice short.
const mostRetries = 10

// retry puts the player back before each of their mistakes. The zero retry is none.
type retry struct {
	places []int
	// index is the mistake on show, and mended counts those for which a good move was found.
	index, mended int
	// found and revealed end the search for a move: the player has found one, or has asked to see it.
	found, revealed bool
}

func (r retry) active() bool  { return r.places != nil }
func (r retry) settled() bool { return r.found || r.revealed }
func (r retry) asking() bool  { return r.active() && !r.settled() }

// mistakesToRetry returns the player's mistakes and blunders, or if there are none, their inaccuracies.
func (s *Screen) mistakesToRetry() []int {
	places := s.review.Worst(mostRetries, func(m review.Move) bool { return s.byPerson(m) && m.Verdict >= review.Mistake })
	if len(places) == 0 {
		places = s.review.Worst(mostRetries, s.byPerson)
	}
	slices.Sort(places)
	return places
}

func (s *Screen) startRetry(c *widget.Context) {
	s.browse(s.ownMistakes[0])
	s.retry.places = s.ownMistakes
	s.giveKeysToBoard(c)
}

func (s *Screen) giveKeysToBoard(c *widget.Context) {
	s.trying = true
	c.Focus(view.BoardID)
}

// answer takes the verdict on the player's try.
func (s *Screen) answer(good bool) {
	if !good {
		s.Director.Sound.Play(sound.Refuse, 0)
		return
	}
	s.Director.Sound.Play(sound.Hint, 0)
	s.retry.found = true
	s.retry.mended++
}

func (s *Screen) nextRetry(c *widget.Context) {
	r := &s.retry
	if r.index++; r.index == len(r.places) {
		s.Director.Notify(i18n.MsgN("You mended {mended} of {n} mistake.", "You mended {mended} of {n} mistakes.", len(r.places), i18n.Int("mended", r.mended)))
		s.browse(s.at())
		return
	}
	r.found, r.revealed = false, false
	s.goTo(r.places[r.index])
	s.giveKeysToBoard(c)
}

// frameRetry takes the place of the better move's card, which would give the answer away.
func (s *Screen) frameRetry(c *widget.Context, room *places) {
	r := &s.retry
	title, text, ink := c.T("Find a better move"), c.T("Play it on the board."), c.Theme.Accent
	switch {
	case r.found:
		title, text, ink = c.T("That is a good move!"), "", c.Theme.Good
	case s.trial.result != nil:
		title, text = c.T("Not that one"), c.T("There is a better move. Try another.")
	}
	width := room.room.W - 2*(widget.Pad-4)
	above := max(widget.Strong.Line(), c.TextHeight(title, widget.Strong, width)*widget.OneIf(c.Compact))
	low := widget.Lerp(c.Tool-2, c.RowFor(c.T(command.Reveal.Label), width-widget.Gap), widget.OneIf(c.Compact))
	card := room.next(c, above+c.ParagraphHeight(text, widget.Caption, width)+low+widget.Pad+widget.Gap/2)
	c.Panel(card)
	c.Outline(card, widget.Corner+2, 2, ink)
	card = card.Inset(widget.Pad-4, widget.Gap)
	button := card.CutBottom(low)
	c.Text(card.CutTop(above), title, widget.Strong, ink)
	c.Paragraph(card, text, widget.Caption, c.Theme.Muted)
	if r.found {
		if parts.ClickSound(s.Director, c.Button(button, widget.Button{Name: "onward", Label: c.T("Continue"), Key: widget.Enter, Primary: true})) {
			s.nextRetry(c)
		}
	} else if parts.ClickSound(s.Director, s.Button(c, button, command.Reveal, true)) {
		s.dropTrial()
		r.revealed = true
	}
}
