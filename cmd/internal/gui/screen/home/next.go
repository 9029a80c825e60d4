package home

import (
	"slices"
	"time"

	"tetrad/cmd/internal/gui/screen/levels"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/render/scene"
)

// suggestion is something to do next, as Home offers it.
type suggestion struct {
	name string
	// kind says what sort of thing it is, title which one, and detail how it stands.
	kind, title, detail i18n.Message
	open                func()
}

// suggest returns what to do next, the likeliest first. Home shows as many as it has room for.
func (h *home) suggest() []suggestion {
	first, second := h.nextLevel(), h.nextOpponent()
	if k := h.studying(); k != nil && k.game.Ladder != nil {
		first, second = second, first // the lessons lead up to the ladder
	}
	all := slices.DeleteFunc([]suggestion{h.lastGame(), h.nextLesson(), first, second}, func(s suggestion) bool { return s.open == nil })
	switch match, myTurn := h.openMatch(); {
	case myTurn:
		return slices.Insert(all, 0, match)
	case match.open != nil:
		return slices.Insert(all, 1, match)
	default:
		return all
	}
}

// lastGame is the game in progress that was played last, unless that is a match by message.
func (h *home) lastGame() suggestion {
	var last *card
	for _, k := range h.cards {
		if inProgress(k.saved) && !k.distant && (last == nil || k.played.After(last.played)) {
			last = k
		}
	}
	if last == nil {
		return suggestion{}
	}
	s := suggestion{
		name: "last game", kind: i18n.Msg("Continue"), title: i18n.Msg(last.game.Title),
		detail: i18n.MsgN("{n} move played", "{n} moves played", last.saved.Played()),
		open:   func() { last.onceRead(func() { last.resume(last.saved) }) },
	}
	if challenge := last.saved.Setup().Challenge; challenge != nil {
		s.detail = i18n.Msg("{name}", i18n.Data("name", challenge.Name))
	}
	return s
}

// nextLevel is in the course that was played last or, at first, on the journey.
func (h *home) nextLevel() suggestion {
	var (
		chosen *card
		latest time.Time
	)
	for _, k := range h.cards {
		// A level that is in progress is offered as that.
		if k.course.Next() == nil || inProgress(k.saved) && k.saved.Setup().Challenge != nil {
			continue
		}
		if when := k.course.LastPlayed(); chosen == nil || when.After(latest) || when.Equal(latest) && k.game.Journey {
			chosen, latest = k, when
		}
	}
	if chosen == nil {
		return suggestion{}
	}
	g, level := chosen.game, chosen.course.Next()
	s := suggestion{
		name: "next level", kind: i18n.Msg("Next level"),
		title:  i18n.Msg(g.Title),
		detail: numbered(level),
		open: func() {
			h.d.Push(levels.New(h.d, g)) // so that the way back leads over the map
			play.Level(h.d, g, level)
		},
	}
	if g.Puzzles {
		s.kind = i18n.Msg("Next puzzle")
	}
	return s
}

func numbered(level *challenge.Level) i18n.Message {
	return i18n.Msg("{number}. {name}", i18n.Int("number", level.Number), i18n.Data("name", level.Record.Challenge.Name))
}

func (h *home) nextOpponent() suggestion {
	i := slices.IndexFunc(h.cards, func(k *card) bool { return k.game.Ladder != nil })
	g, tallies := h.cards[i].game, h.d.Store.Ladder()
	rung := nextRung(g, tallies)
	return suggestion{
		name: "next opponent", kind: i18n.Msg("Next opponent"),
		title:  i18n.Msg("{game} · {name}", i18n.Term("game", g.Title), i18n.Text("name", g.Ladder[rung-1])),
		detail: i18n.Msg("Step {step} of {steps} on the ladder", i18n.Int("step", rung), i18n.Int("steps", len(g.Ladder))),
		open:   func() { challengeRung(h.d, g, rung, tallies[rung]) },
	}
}

// frameNext lays out the row of things to do: two suggestions or a welcome, and today's dailies.
func (h *home) frameNext(c *widget.Context, r scene.Rect) {
	const shown = 2
	today := r.CutRight(r.W/2 - widget.Pad/2)
	r.CutRight(widget.Pad)
	if h.welcoming {
		h.frameWelcome(c, r)
	} else {
		count := min(len(h.suggestions), shown)
		for i := range count {
			h.frameSuggestion(c, r.Column(i, count, widget.Pad), &h.suggestions[i], i)
		}
	}
	h.frameDailies(c, today)
}

func (h *home) frameSuggestion(c *widget.Context, r scene.Rect, s *suggestion, place int) {
	pressed, lit := c.Card(widget.ID{Name: s.name}, r, place == 0)
	r = r.Inset(widget.Pad-2, widget.Gap)
	if r.W > 220 {
		at := r.CutRight(c.Row).Centre()
		fill, ink := c.Theme.Raised, c.Theme.Text
		if place == 0 {
			fill, ink = c.Theme.Primary, c.Theme.OnPrimary
		}
		c.Disc(at, 17+2*lit, fill)
		c.Icon(sprite.IconPlay, at, 15, ink)
	}
	c.Text(r.CutTop(widget.Caption.Line()), c.Say(s.kind), widget.Caption, c.Theme.Accent)
	c.Text(r.CutBottom(widget.Caption.Line()+2), c.Say(s.detail), widget.Caption, c.Theme.Muted)
	c.Text(r, c.Say(s.title), widget.Heading, c.Theme.Text)
	if parts.ClickSound(h.d, pressed) {
		s.open()
	}
}
