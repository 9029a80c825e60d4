package history

import (
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view/alignview"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/render/scene"
)

// A row that is narrower than twoLineWidth gives the board a line of its own. One under leastWidth leaves all but the gist to the game's sheet.
const twoLineWidth, leastWidth = 400, 260

// rowHeight returns the distance between the rows of a list of a width.
func rowHeight(width float32) float32 {
	return 56 + widget.OneIf(width < twoLineWidth+2*widget.Pad)*widget.Caption.Line()
}

func drawEntry(c *widget.Context, r scene.Rect, e *entry) {
	threeLines := r.H >= 3*widget.Caption.Line()
	top := r.CutTop(widget.Strong.Line())
	if r.W < leastWidth {
		c.Text(top, c.T(e.game.Title), widget.Strong, c.Theme.Text)
		drawOutcome(c, r.CutTop(widget.Caption.Line()), e)
		when, ink := whenOf(c, e, false)
		c.Text(r, when, widget.Caption, ink)
		return
	}
	top = drawOutcome(c, top, e)
	top.CutLeft(c.Text(top, c.T(e.game.Title), widget.Strong, c.Theme.Text) + widget.Gap)
	bottom := r.CutBottom(widget.Caption.Line())
	bottom.CutRight(c.TextRight(bottom, movesOf(c, e), widget.Caption, c.Theme.Muted) + widget.Gap)
	when, ink := whenOf(c, e, !threeLines)
	bottom.CutLeft(c.Text(bottom, when, widget.Caption, ink) + widget.Pad)
	if players := playersOf(c, e); !threeLines {
		c.Text(top.Shift(0, 1), e.label(c), widget.Caption, c.Theme.Muted)
		c.Text(bottom, players, widget.Caption, c.Theme.Text)
	} else if players != "" {
		c.Text(r, players, widget.Caption, c.Theme.Text)
	} else {
		c.Text(r, e.label(c), widget.Caption, c.Theme.Text)
	}
}

// drawOutcome takes the score and the result from the right of a line, and returns the rest.
func drawOutcome(c *widget.Context, line scene.Rect, e *entry) scene.Rect {
	const starSize = 15
	line.CutRight(c.TextRight(line, parts.Scoreline(c, e.Mine()), widget.Heading, c.Theme.Text) + widget.Gap)
	if e.Stars > 0 {
		parts.Stars(c, line.CutRight(game.MaxStars*starSize+widget.Gap).Centre(), starSize, float32(e.Stars))
	} else if text, ink := resultOf(c, e); text != "" {
		line.CutRight(c.TextRight(line, text, widget.Caption, ink) + widget.Gap)
	}
	return line
}

func movesOf(c *widget.Context, e *entry) string {
	if e.Moves == 0 && !e.Over {
		return c.T("All undone") // it is kept for its redo
	}
	return c.N("{n} move", "{n} moves", e.Moves)
}

// whenOf words when a game was played and, at length, whether it was left unfinished.
func whenOf(c *widget.Context, e *entry, atLength bool) (string, scene.Colour) {
	switch day := parts.Day(c, e.When); {
	case e.inProgress():
		return c.T("In progress"), c.Theme.Accent
	case !e.Over && atLength:
		return c.T("{when} · unfinished", i18n.Text("when", day)), c.Theme.Muted
	default:
		return day, c.Theme.Muted
	}
}

func playersOf(c *widget.Context, e *entry) string {
	if e.Opponent != game.Human && e.Rung == 0 {
		return c.Say(alignview.Strength(game.Player{Computer: e.Opponent}))
	}
	return parts.Versus(c, e.MyNames())
}

// resultOf words how a match, or a challenge with no stars, ended for the player. It says nothing if both players sat at this screen.
func resultOf(c *widget.Context, e *entry) (string, scene.Colour) {
	switch {
	case e.Over && e.Board.Challenge != "":
		return c.T("match|Lost"), c.Theme.Danger
	case !e.Over || e.Seat == 0 || e.Winner == 0:
		return "", c.Theme.Muted
	case e.Winner == e.Seat:
		return c.T("match|Won"), c.Theme.Good
	case e.Resigned:
		return c.T("Resigned"), c.Theme.Danger
	default:
		return c.T("match|Lost"), c.Theme.Danger
	}
}
