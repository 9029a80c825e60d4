package alignview

import (
	"slices"

	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/render/scene"
)

// The keys that step through the slices.
const previousSlice, nextSlice widget.Key = ',', '.'

// sliceWidth is that of a wide layout's slice.
const sliceWidth = 212

// cutSlice takes the slice's room from the board's area: under the 3D picture in a tall layout, and otherwise beside it.
// It returns the zero Rect if the picture would be left too small.
func (m *match) cutSlice(c *widget.Context, area *scene.Rect) (room scene.Rect) {
	const leastHeight, tallest, leastPicture = 280, 300, 520
	switch {
	case !m.sliced:
	case c.Tall && area.H >= leastHeight && !m.state.Over():
		room = area.CutBottom(min(area.H*0.5, tallest)).Inset(c.Rim-widget.Gap/2, 0)
	case c.Tall:
	case c.Compact:
		room = area.CutRight(min(area.W*0.48, area.H-c.Tool))
	case area.W-sliceWidth >= leastPicture:
		room = area.CutRight(sliceWidth)
		room = room.CutTop(sliceWidth + c.Tool)
		area.CutRight(widget.Gap)
	}
	return room
}

// frameSlice lays out the slice with the buttons that step to the others, and returns the move made on it, if any.
func (m *match) frameSlice(c *widget.Context, room scene.Rect, playable bool) game.Move {
	m.onSlice = none
	if room.W == 0 {
		return ""
	}
	p := &m.planes
	count := c.T("Slice {number} of {count}", i18n.Int("number", p.at+1), i18n.Int("count", len(p.list)))
	var back, on scene.Rect
	if c.Tall {
		back, on = scene.Around(room.CutLeft(c.Tool).Centre(), c.Tool, c.Tool), scene.Around(room.CutRight(c.Tool).Centre(), c.Tool, c.Tool)
		room = room.Inset(widget.Gap/2, 0)
		m.drawSliceCount(c, on.Shift(0, c.Tool))
	} else {
		row := room.CutBottom(c.Tool)
		room.CutBottom(widget.Gap / 2)
		back, on = row.CutLeft(c.Tool), row.CutRight(c.Tool)
		if len(p.list) > 0 && c.Width(count, widget.Caption) <= row.W {
			c.TextCentred(row, count, widget.Caption, c.Theme.Muted)
		} else {
			m.drawSliceCount(c, row)
		}
	}
	c.Panel(room)
	move := m.framePlane(c, room, playable)
	if c.Button(back, widget.Button{Name: "previous slice", Label: c.T("Previous slice"), Icon: sprite.IconLeft, Key: previousSlice, Disabled: len(p.list) < 2}) {
		m.stepSlice(c, -1)
	}
	if c.Button(on, widget.Button{Name: "next slice", Label: c.T("Next slice"), Icon: sprite.IconRight, Key: nextSlice, Disabled: len(p.list) < 2}) {
		m.stepSlice(c, 1)
	}
	return move
}

func (m *match) drawSliceCount(c *widget.Context, r scene.Rect) {
	// Translators: which of several slices is on show, in very little room.
	text := c.T("{number}/{count}", i18n.Int("number", m.planes.at+1), i18n.Int("count", len(m.planes.list)))
	if len(m.planes.list) > 0 && c.Width(text, widget.Caption) <= r.W {
		c.TextCentred(r, text, widget.Caption, c.Theme.Muted)
	}
}

func (m *match) stepSlice(c *widget.Context, by int) {
	m.layFlat(m.planes.at + by)
	m.env.Sound.Play(sound.Tap, 0)
	c.Animate()
}

// framePlane draws the slice's spheres in a panel. One too large to be read whole shows the part around the chosen sphere.
func (m *match) framePlane(c *widget.Context, panel scene.Rect, playable bool) game.Move {
	const widestPitch = 56
	flat, area := &m.planes.flat, panel.Inset(widget.Gap/2, widget.Gap/2)
	if flat.Cells == nil {
		return ""
	}
	leastPitch := 14 + 10*widget.OneIf(c.Compact)
	pitch := min(max(min(area.W/flat.Size[0], area.H/flat.Size[1]), leastPitch/c.Magnify), widestPitch)
	centred, _ := slices.BinarySearch(flat.Cells, m.planes.centred)
	spare, shift := flat.Size.Mul(pitch).Sub(scene.Vec2{area.W, area.H}).Mul(0.5), flat.Place(centred).Mul(pitch)
	within := func(v, limit float32) float32 { return min(max(v, -max(limit, 0)), max(limit, 0)) }
	middle := area.Centre().Add(scene.Vec2{-within(shift[0], spare[0]), within(shift[1], spare[1])})
	stage := c.Stage(scene.Camera{Reach: flat.Size.Len(), Centre: middle, Zoom: pitch}, area)

	m.drawSliceLines(c, stage)
	touch := c.Sense(widget.ID{Name: "slice"}, panel)
	m.sliceDrag.Track(c, touch)
	aim := m.newAim(c, playable, pitch*0.7)
	for i, cell := range flat.Cells {
		at, _ := stage.Camera.Project(flat.Place(i))
		if !area.Contains(at) {
			continue
		}
		sphere := m.look(c, cell, 0.13)
		sphere.Centre, sphere.Radius = flat.Place(i), sphere.Radius*widget.Lerp(1, 1.6, widget.OneIf(m.owner(cell) != 0))
		stage.Spheres = append(stage.Spheres, sphere)
		if m.markedGains(cell) != [2]int{} && cell != m.pointed {
			m.paintThreats(c, at, min(pitch*0.84, 24), cell)
		}
		c.Silent(func() { m.drawDotRing(c, cell, at, pitch*0.92) })
		aim.offer(cell, at, 0.38*pitch)
	}
	if touch.Hovered && !c.ByFinger() {
		m.onSlice = aim.cell
	}
	if !m.sliceDrag.Clicked {
		return ""
	}
	return m.choose(c, aim.cell, playable, true)
}

// drawSliceLines draws the plane's own lines faintly, and over them the rows and links that lie in it.
func (m *match) drawSliceLines(c *widget.Context, stage *scene.Stage) {
	const mostLines = 40
	flat := &m.planes.flat
	ends := func(first, last int) (from, to scene.Vec3, inside bool) {
		i, hasFirst := slices.BinarySearch(flat.Cells, first)
		j, hasLast := slices.BinarySearch(flat.Cells, last)
		if !hasFirst || !hasLast {
			return from, to, false
		}
		return flat.Place(i), flat.Place(j), true
	}
	stroke := func(r row, width float32, colour scene.Colour) {
		if from, to, inside := ends(r.ends()); inside {
			stage.Guides = append(stage.Guides, scene.Stroke{From: from, To: to, Width: width, Colour: colour})
		}
	}
	for _, line := range flat.Lines {
		if len(flat.Lines) <= mostLines {
			stroke(row{cells: m.state.Lattice().Lines()[line]}, 1, c.Theme.Guide.Fade(0.16))
		}
	}
	for _, r := range m.rows {
		stroke(r, 1.5+2*r.weight, m.rowColour(c, r))
	}
	for _, link := range m.links {
		if from, to, inside := ends(link.From, link.To); inside && m.growth(link.From, link.To) > 0 {
			stage.Links = append(stage.Links, scene.Link{
				From: from, To: to, Radius: 1.6 * linkRadius, Joint: 1.6 * view.BallRadius, Growth: m.growth(link.From, link.To), Colour: c.Theme.Players[m.hue(link.Owner)],
			})
		}
	}
}
