package slideview

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/game/slide"
	"tetrad/game/slide/search"
)

func (t *tiles) Verdict(c *widget.Context, outcome game.Outcome) view.Verdict {
	score, tile := i18n.Int("score", t.state.Scores()[0]), i18n.Digits("tile", t.state.Best())
	switch {
	case !outcome.Won:
		return view.Verdict{Title: c.T("No moves left"), Detail: c.T("Score {score} · largest tile {tile}", score, tile)}
	case outcome.Ending == game.NoLegalMove:
		return view.Verdict{Title: c.T("You made {tile}!", tile), Detail: c.T("Score {score} · no moves left", score)}
	default:
		return view.Verdict{Title: c.T("You made {tile}!", tile), Detail: c.T("Score {score}", score)}
	}
}

func (t *tiles) Explain(c *widget.Context, reasons []game.Reason) string {
	return cubes.Explain(c, reasons, sentence)
}

func sentence(c *widget.Context, reason game.Reason) string {
	switch tile := i18n.Digits("tile", reason.Number); reason.Kind {
	case search.OnlyMove:
		return c.T("The only move")
	case search.MeetsGoal:
		return c.T("Meets the goal")
	case search.Merges:
		return c.T("Merges two tiles into {tile}", tile)
	case search.LinesUp:
		return c.T("Lines up two tiles to make {tile}", tile)
	case search.ReturnsToCorner:
		return c.T("Puts the {tile} in a corner", tile)
	case search.KeepsCorner:
		return c.T("Keeps the {tile} in its corner", tile)
	case search.KeepsOrder:
		return c.T("Keeps the tiles in good order")
	case search.RisksEnd:
		return c.T("The new tile ends the game {share} of the time", i18n.Percent("share", float64(reason.Number)/100))
	case search.LeavesCorner:
		return c.T("Pulls the {tile} out of its corner", tile)
	case search.MissesMerge:
		return c.T("Misses the merge into {tile}", tile)
	case search.TrapsTile:
		return c.T("Traps the {tile} between much larger tiles", tile)
	case search.BreaksOrder:
		return c.T("Upsets the order of the tiles")
	default:
		return ""
	}
}

// Translators: the ways in which tiles slide. On a deep board they also go back, away from the player, and forward.
var directionNames = map[game.Move]i18n.Phrase{
	"left": "slide|Left", "right": "slide|Right", "up": "slide|Up", "down": "slide|Down", "in": "slide|Back", "out": "slide|Forward",
	"up-left": "slide|Up left", "up-right": "slide|Up right", "down-left": "slide|Down left", "down-right": "slide|Down right",
}

func (t *tiles) MoveName(c *widget.Context, state game.State, move game.Move) string {
	name, ok := directionNames[move]
	if !ok { // spelling a move allocates, and a list of moves asks in every frame
		name = directionNames[state.(*slide.State).Spell(move)]
	}
	return c.T(name)
}

func (t *tiles) Help() *view.Help {
	switch {
	case t.Deep():
		return &deepHelp
	case t.Hex():
		return &hexHelp
	default:
		return &flatHelp
	}
}

var (
	flatHelp = view.Help{
		Footer: "Slide with the arrow keys or a swipe of the mouse", ByFinger: "Swipe to slide the tiles",
		Prompts: []i18n.Phrase{
			"Slide the tiles with an arrow key or a swipe",
			"Two equal tiles that meet merge into one",
			"Make the goal tile to win: keep the largest in a corner",
		},
		Keys: []view.KeyHelp{
			{Keys: "Arrows", Places: cubes.SteeringKeys, Does: "Slide the tiles"},
			{Keys: "Drag", Does: "Swipe"},
			{Keys: "Right-drag", Does: "Pan, or turn in perspective"},
		},
	}
	hexHelp  = sixWayHelp(view.KeyHelp{Places: cubes.SlantKeys, Does: "Slide along the slants"}, "Swipe sideways, or along either slant")
	deepHelp = sixWayHelp(view.KeyHelp{Places: cubes.DepthKeys, Does: "Slide back and forward"},
		"Swipe to slide. Down and right goes to the back, up and left to the front")
)

// sixWayHelp tells of the further ways at once, even in a player's first game.
func sixWayHelp(keys view.KeyHelp, byFinger i18n.Phrase) view.Help {
	help := flatHelp.With(keys)
	help.ByFinger = byFinger
	help.Footer = "Tiles slide six ways: the guide in the panel shows the keys"
	help.Prompts = append([]i18n.Phrase{help.Footer}, help.Prompts[1:]...)
	return help
}
