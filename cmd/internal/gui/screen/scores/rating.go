package scores

import (
	"cmp"
	"math"
	"slices"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/rating"
	"tetrad/render/scene"
)

const (
	graphHeight = 72
	// graphed is how many of the latest games a graph shows, and leastSpan the fewest points of rating that its height stands for.
	graphed, leastSpan = 100, 200
	// besideWidth is the least in which the two ratings stand side by side.
	besideWidth = 480
)

// ratings are the player's in a game of two seats.
type ratings struct{ matches, puzzles rating.History }

func (r *ratings) any() bool { return len(r.matches)+len(r.puzzles) > 0 }

func (r *ratings) draw(c *widget.Context, column *scene.Rect) {
	first, second := column, column
	if column.W >= besideWidth {
		left, right := column.Column(0, 2, widget.Margin), column.Column(1, 2, widget.Margin)
		first, second = &left, &right
	}
	drawRating(c, first, c.T("Match rating"), r.matches, c.T("Play the computer without hints or undo to get one."))
	drawRating(c, second, c.T("Puzzle rating"), r.puzzles, c.T("Your first try at each puzzle counts."))
	column.CutTop(max(first.Y, second.Y) - column.Y)
}

func drawRating(c *widget.Context, column *scene.Rect, title string, h rating.History, howToBegin string) {
	parts.Line(c, column, title, widget.Caption, c.Theme.Muted)
	if len(h) == 0 {
		c.Write(column, howToBegin, widget.Body, c.Theme.Text)
		return
	}
	row := column.CutTop(widget.Title.Line())
	row.CutLeft(c.Text(row, parts.Rating(c, h.Now()), widget.Title, c.Theme.Accent) + widget.Gap)
	c.Text(row, parts.Change(c, h.Change()), widget.Strong, c.Theme.Danger.Mix(c.Theme.Good, widget.OneIf(h.Change() >= 0)))
	best := slices.MaxFunc(h, func(a, b rating.Point) int { return cmp.Compare(a.Value, b.Value) })
	drawGraph(c, widget.Take(column, graphHeight), h)
	c.Write(column, c.N("{n} rated · highest {rating}", "{n} rated · highest {rating}", len(h), i18n.Text("rating", c.Digits(int(math.Round(best.Value))))), widget.Caption, c.Theme.Muted)
}

// drawGraph draws the latest ratings from left to right, with a mark on the last.
func drawGraph(c *widget.Context, area scene.Rect, h rating.History) {
	const step = 2
	first := max(len(h)-graphed, 0)
	games, low, high := len(h)-first, math.Inf(1), math.Inf(-1)
	after := func(game int) float64 { return h[:first+game].Now().Value }
	for game := range games + 1 {
		low, high = min(low, after(game)), max(high, after(game))
	}
	c.Fill(area, widget.Gap/2, c.Theme.Raised.Fade(0.5))
	plot := area.Inset(widget.Gap, widget.Gap)
	top := func(x float32) float32 {
		at := float64(min(x/plot.W, 1)) * float64(games)
		game := min(int(at), games-1)
		value := after(game) + (after(game+1)-after(game))*(at-float64(game))
		return plot.Centre()[1] - plot.H*float32((value-(low+high)/2)/max(high-low, leastSpan))
	}
	for x := float32(0); x < plot.W; x += step {
		from, to := top(x), top(x+step)
		c.Fill(scene.Rect{X: plot.X + x, Y: max(from, to), W: step, H: area.Bottom() - max(from, to)}, 0, c.Theme.Primary.Fade(0.18))
		c.Fill(scene.Rect{X: plot.X + x, Y: min(from, to) - 1, W: step, H: max(from, to) - min(from, to) + 2}, 1, c.Theme.Accent)
	}
	c.Disc(scene.Vec2{plot.Right(), top(plot.W)}, 4, c.Theme.Accent)
}
