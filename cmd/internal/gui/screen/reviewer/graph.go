package reviewer

import (
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/review"
	"tetrad/render/scene"
)

// mostPoints bounds the graph's cost: a longer game is sampled.
const mostPoints = 240

// graph holds the heights of the game's positions, from 0 to 1, the start first.
type graph struct {
	fresh bool
	// main is filled; usual, drawn over it, is what the same moves score with average luck.
	main, usual []float32
	// goal, if not nil, is drawn in their place.
	goal []float32
}

func (g *graph) update(r review.Review) {
	g.fresh, g.main, g.usual = true, g.main[:0], g.usual[:0]
	if len(r.Moves) == 0 {
		return
	}
	if g.goal != nil {
		g.main = append(g.main, g.goal...)
		return
	}
	if r.Measure == review.ExpectedPoints {
		g.addScores(r.Moves)
	} else {
		g.addValues(r)
	}
	if r.Measure.IsChance() {
		return
	}
	var low, high float32 = 0, 1
	for _, series := range [][]float32{g.main, g.usual} {
		for _, v := range series {
			low, high = min(low, v), max(high, v)
		}
	}
	for _, series := range [][]float32{g.main, g.usual} {
		for i, v := range series {
			series[i] = 0.9 * (v - low) / (high - low)
		}
	}
}

// addValues gives chances in a match as the first seat sees them.
func (g *graph) addValues(r review.Review) {
	add := func(seat int, value float64) {
		if seat == 1 {
			value = 1 - value
		}
		g.main = append(g.main, float32(value))
	}
	add(r.Moves[0].Seat, r.Moves[0].Best.Value)
	for _, m := range r.Moves {
		add(m.Seat, m.Played.Value)
	}
}

func (g *graph) addScores(moves []review.Move) {
	g.main, g.usual = append(g.main, 0), append(g.usual, 0)
	for i, m := range moves {
		usual := float32(m.Earned)
		if m.Judged {
			usual = float32(m.Played.Points)
		}
		g.main, g.usual = append(g.main, g.main[i]+float32(m.Earned)), append(g.usual, g.usual[i]+usual)
	}
}

// frameGraph draws the whole game. Clicking or dragging on it goes to a move.
func (s *Screen) frameGraph(c *widget.Context, area scene.Rect) {
	if !s.graph.fresh {
		s.graph.update(s.review)
	}
	c.Panel(area)
	plot, moves := area.Inset(widget.Gap+2, 6), max(len(s.record.Moves), 1)
	// Move i leads from position i to position i+1, and is marked at the latter.
	xOf := func(move int) float32 { return plot.X + plot.W*float32(min(move+1, moves))/float32(moves) }
	moveAt := func(x float32) int { return min(max(int((x-plot.X)/plot.W*float32(moves)+0.5)-1, 0), moves-1) }

	touch := c.Sense(widget.ID{Name: "graph"}, area)
	if to := s.nearestMoment(c, moveAt(c.Pointer[0]), xOf); touch.Clicked && c.ByFinger() || c.Slides(touch) && (touch.Pressed || to != s.at()) {
		s.browse(to)
	}
	s.drawSeries(c, plot)
	s.drawGraphTitle(c, plot)
	if touch.Hovered && !touch.Held {
		c.Fill(scene.Rect{X: xOf(moveAt(c.Pointer[0])), Y: plot.Y, W: 1, H: plot.H}, 0, c.Theme.Muted)
	}
	c.Fill(scene.Rect{X: xOf(s.at()) - 1, Y: area.Y + 2, W: 2, H: area.H - 4}, 1, c.Theme.Text)
	drawn := plot.X - widget.Gap
	for i := range s.review.Moves {
		verdict := s.review.Moves[i].Verdict
		if x := xOf(i); verdict >= review.Mistake && x > drawn+3 {
			at := scene.Vec2{x, plot.Bottom() - plot.H*s.graph.main[i+1]}
			radius := 3 + widget.OneIf(verdict == review.Blunder)*1.5
			c.Disc(at, radius+1.5, c.Theme.Panel)
			c.Disc(at, radius, verdictColour(c, verdict))
			drawn = x
		}
	}
}

// drawGraphTitle writes in the left corner that the curve leaves freer.
func (s *Screen) drawGraphTitle(c *widget.Context, plot scene.Rect) {
	title := plot
	if heights := s.graph.main; len(heights) > 1 && sample(heights, 0.25) < 0.5 {
		title = title.CutTop(widget.Caption.Size + 1)
	} else {
		title = title.CutBottom(widget.Caption.Size + 3)
	}
	text := c.T(s.graphTitle())
	if c.Compact && c.Width(text, widget.Caption)+widget.Gap > title.W {
		return // the moves' cards say what is measured
	}
	title.W = min(title.W, c.Width(text, widget.Caption)+widget.Gap+1)
	c.Fill(title, widget.Gap/2, c.Theme.Panel.Fade(0.85))
	c.Text(title.Inset(widget.Gap/2, 0), text, widget.Caption, c.Theme.Muted)
}

// nearestMoment lets a click beside a key moment's dot choose it, however many moves share those pixels.
func (s *Screen) nearestMoment(c *widget.Context, move int, xOf func(int) float32) int {
	for _, moment := range s.moments {
		if off := xOf(moment) - c.Pointer[0]; max(off, -off) < 4 {
			return moment
		}
	}
	return move
}

func (s *Screen) drawSeries(c *widget.Context, plot scene.Rect) {
	heights := s.graph.main
	if len(heights) < 2 {
		return
	}
	above, below, base := c.Theme.Primary, c.Theme.Primary, plot.Bottom()
	if s.review.Measure == review.WinChance {
		above, below, base = s.seatColour(c, 0), s.seatColour(c, 1), plot.Centre()[1]
		c.Fill(scene.Rect{X: plot.X, Y: base, W: plot.W, H: 1}, 0, c.Theme.Edge)
	}
	for x := float32(0); x < plot.W; x += 2 {
		y := plot.Bottom() - plot.H*sample(heights, (x+1)/plot.W)
		ink := above
		if y > base {
			ink = below
		}
		c.Fill(scene.Rect{X: plot.X + x, Y: min(y, base), W: 2, H: max(y-base, base-y)}, 0, ink.Fade(0.35))
	}
	stage := c.Stage(scene.Camera{Reach: plot.W + plot.H, Centre: scene.Vec2{plot.X, plot.Bottom()}, Zoom: 1}, plot.Inset(-2, -2))
	trace := func(heights []float32, width float32, ink func(height float32) scene.Colour) {
		points := min(len(heights)-1, mostPoints)
		at := func(i int) scene.Vec3 {
			along := float32(i) / float32(points)
			return scene.Vec3{plot.W * along, plot.H * sample(heights, along), 0}
		}
		for i := range points {
			from, to := at(i), at(i+1)
			stage.Guides = append(stage.Guides, scene.Stroke{From: from, To: to, Width: width, Colour: ink((from[1] + to[1]) / 2)})
		}
	}
	trace(heights, 2, func(height float32) scene.Colour {
		if plot.Bottom()-height > base {
			return below
		}
		return above
	})
	trace(s.graph.usual, 1.5, func(float32) scene.Colour { return c.Theme.Text })
}

// sample reads a series at a share of its length.
func sample(series []float32, along float32) float32 {
	at := widget.Clamp(along) * float32(len(series)-1)
	i := min(int(at), len(series)-2)
	return series[i] + (series[i+1]-series[i])*(at-float32(i))
}

func (s *Screen) seatColour(c *widget.Context, seat int) scene.Colour {
	if seat >= len(s.record.Players) {
		return c.Theme.Primary
	}
	return c.Theme.PlayerText[s.record.Players[seat].Colour-1]
}
