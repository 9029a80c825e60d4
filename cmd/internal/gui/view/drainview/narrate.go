package drainview

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/game/drain"
	"tetrad/game/drain/search"
)

// praiseBelow is the number of bricks left under which a player has done well.
const praiseBelow = 10

func (b *bricks) Verdict(c *widget.Context, _ game.Outcome) view.Verdict {
	left, score, bonus := b.state.Remaining(), i18n.Int("score", b.state.Scores()[0]), b.state.Bonus()
	if left == 0 {
		return view.Verdict{Title: c.T("Cleared! Well done"), Detail: c.T("Score {score} · with a bonus of {bonus}", score, i18n.Int("bonus", bonus)), Bonus: bonus, BonusName: "Board cleared"}
	}
	verdict := view.Verdict{Title: c.T("No moves left"), Detail: c.N("Score {score} · {n} brick left", "Score {score} · {n} bricks left", left, score)}
	if bonus < 0 {
		verdict.Detail = c.N("Score {score} · {n} brick left, for a penalty of {penalty}", "Score {score} · {n} bricks left, for a penalty of {penalty}",
			left, score, i18n.Int("penalty", -bonus))
	}
	if left < praiseBelow {
		verdict.Title, verdict.Colour = c.T("Well done"), c.Theme.Good
	}
	return verdict
}

func (b *bricks) Explain(c *widget.Context, reasons []game.Reason) string {
	return cubes.Explain(c, reasons, sentence)
}

func sentence(c *widget.Context, reason game.Reason) string {
	switch n := reason.Number; reason.Kind {
	case search.ClearsBoard:
		return c.T("Leads to a cleared board and a score of {score}", i18n.Int("score", n))
	case search.EndsWithScore:
		return c.T("Leads to a score of {score}", i18n.Int("score", n))
	case search.TakesBigGroup:
		return c.N("Takes the big group of {n} brick", "Takes the big group of {n} bricks", n)
	case search.BuildsBigGroup:
		return c.N("Gathers a group of {n} brick for later", "Gathers a group of {n} bricks for later", n)
	case search.LosesBigGroup:
		return c.N("Gives up a group of {n} brick", "Gives up a group of {n} bricks", n)
	case search.LosesClear:
		return c.T("After this the board cannot be cleared")
	case search.StrandsBrick:
		return c.T("Leaves the last brick of a colour alone, so it can never go")
	default:
		return ""
	}
}

// MoveName gives the size of the group and the place of the brick.
func (b *bricks) MoveName(c *widget.Context, state game.State, move game.Move) string {
	key := namedMove{state.(*drain.State), move}
	named, ok := b.named[key]
	if !ok { // finding a group allocates, and a list of moves asks in every frame
		if len(b.named) >= mostNamed {
			clear(b.named)
		}
		if group := groupOf(key.state, move); group != nil {
			named = groupName{group[0], len(group)}
		}
		b.named[key] = named
	}
	if named.size == 0 {
		return c.Verbatim(string(move))
	}
	// Translators: a move of Drain, such as "14 at c3": a group of 14 bricks. Keep it short.
	return c.T("{size} at {cell}", i18n.Int("size", named.size), i18n.Text("cell", b.Name(c, named.cell)))
}

const mostNamed = 128

type namedMove struct {
	state *drain.State
	move  game.Move
}

type groupName struct{ cell, size int }

func (b *bricks) Help() *view.Help {
	switch {
	case b.small:
		return &smallHelp
	case b.Deep():
		return &deepHelp
	default:
		return &flatHelp
	}
}

var (
	keys = []view.KeyHelp{
		{Keys: "Arrows", Places: cubes.SteeringKeys, Does: "Move the cursor"},
		{Keys: "Enter, Space", Does: "Take the group"},
		{Keys: "Drag", Does: "Turn, in perspective"},
		{Keys: "Right-drag", Does: "Pan"},
	}
	flatHelp = view.Help{
		Footer: "Click a group to take it away", ByFinger: "Tap two or more bricks of one colour that touch",
		Prompts: []i18n.Phrase{
			"Click two or more bricks of one colour that touch",
			"Large groups score far more: 5 bricks make 9, and 20 make 324",
			"Clear the whole board for a bonus of 1,000",
		},
		Keys: keys,
	}
	smallHelp = view.Help{Footer: flatHelp.Footer, ByFinger: "Tap a group to see its points, and again to take it", Prompts: flatHelp.Prompts, Keys: keys}
	deepHelp  = view.Help{Footer: "Groups join through the slices too: a small arrow shows where", Keys: keys}.
			With(view.KeyHelp{Places: cubes.DepthKeys, Does: "Go in and out"})
)
