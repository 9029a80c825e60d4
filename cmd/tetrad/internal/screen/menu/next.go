package menu

import (
	"slices"
	"time"

	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/course"
	"tetrad/cmd/tetrad/internal/screen/packs"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/screen/play"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/render/scene"
)

// suggestion is something to do next, as Home offers it.
type suggestion struct {
	name string
	// kind says what sort of thing it is, title which one, and detail how it stands.
	kind, title, detail words.Message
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
		name: "last game", kind: words.Msg("Continue"), title: words.Msg(last.game.Title),
		detail: words.MsgN("{n} move played", "{n} moves played", last.saved.Played()),
		open: func() {
			last.catchUp()
			last.resume(last.saved)
		},
	}
	if challenge := last.saved.Setup().Challenge; challenge != nil {
		s.detail = words.Msg("{name}", words.Data("name", challenge.Name))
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
		name: "next level", kind: words.Msg("Next level"),
		title:  words.Msg(g.Title),
		detail: numbered(level),
		open: func() {
			h.d.Push(packs.New(h.d, g)) // so that the way back leads over the map
			play.Level(h.d, g, level)
		},
	}
	if g.Puzzles {
		s.kind = words.Msg("Next puzzle")
	}
	return s
}

func numbered(level *course.Level) words.Message {
	return words.Msg("{number}. {name}", words.Int("number", level.Number), words.Data("name", level.Record.Challenge.Name))
}

func (h *home) nextOpponent() suggestion {
	i := slices.IndexFunc(h.cards, func(k *card) bool { return k.game.Ladder != nil })
	g, tallies := h.cards[i].game, h.d.Store.Ladder()
	rung := nextRung(g, tallies)
	return suggestion{
		name: "next opponent", kind: words.Msg("Next opponent"),
		title:  words.Msg("{game} · {name}", words.Term("game", g.Title), words.Text("name", g.Ladder[rung-1].Name)),
		detail: words.Msg("Step {step} of {steps} on the ladder", words.Int("step", rung), words.Int("steps", len(g.Ladder))),
		open:   func() { challengeRung(h.d, g, rung, tallies[rung]) },
	}
}

// frameNext lays out the row of things to do: two suggestions or a welcome, and today's dailies.
func (h *home) frameNext(c *ui.Context, r scene.Rect) {
	const shown = 2
	today := r.CutRight(r.W/2 - ui.Pad/2)
	r.CutRight(ui.Pad)
	if h.welcoming {
		h.frameWelcome(c, r)
	} else {
		count := min(len(h.suggestions), shown)
		for i := range count {
			h.frameSuggestion(c, r.Column(i, count, ui.Pad), &h.suggestions[i], i)
		}
	}
	h.frameDailies(c, today)
}

func (h *home) frameSuggestion(c *ui.Context, r scene.Rect, s *suggestion, place int) {
	pressed, lit := c.Card(ui.ID{Name: s.name}, r, place == 0)
	r = r.Inset(ui.Pad-2, ui.Gap)
	if r.W > 220 {
		at := r.CutRight(ui.RowHeight).Centre()
		fill, ink := c.Theme.Raised, c.Theme.Text
		if place == 0 {
			fill, ink = c.Theme.Primary, c.Theme.OnPrimary
		}
		c.Disc(at, 17+2*lit, fill)
		c.Icon(atlas.IconPlay, at, 15, ink)
	}
	c.Text(r.CutTop(ui.Caption.Line()), c.Say(s.kind), ui.Caption, c.Theme.Accent)
	c.Text(r.CutBottom(ui.Caption.Line()+2), c.Say(s.detail), ui.Caption, c.Theme.Muted)
	c.Text(r, c.Say(s.title), ui.Heading, c.Theme.Text)
	if parts.Tapped(h.d, pressed) {
		s.open()
	}
}
