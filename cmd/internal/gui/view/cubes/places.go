package cubes

import (
	"math"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// A deep board is seen from the left, and face on when it is spread.
var deepHome = view.Angles{Yaw: -0.4, Pitch: 0.3}

// sliceGap separates spread slices. Their rows stand further apart, to leave room for the numbers.
const sliceGap, rowGap = 1.0, 1.5

// Apart returns how far the slices have spread, from 0 to 1.
func (b *Board) Apart() float32 { return b.apart }

// Place returns where a cell is now.
func (b *Board) Place(cell int) scene.Vec3 {
	p := b.places[cell]
	if b.apart == 0 {
		return p
	}
	return scene.Vec3{p[0], p[1], 0}.Add(b.slicePlace(b.Cell(cell).Z))
}

// onMesh returns where the board's geometry puts coordinates or a step, before they are centred.
func (b *Board) onMesh(c lattice.Cell) scene.Vec3 {
	p := b.Board.Place(c)
	return scene.Vec3{float32(p[0]), float32(p[1]), float32(p[2])}
}

// slicePlace returns where the middle of a slice is now. Spread slices stand
// side by side like the words on a page, the front one first.
func (b *Board) slicePlace(slice int) scene.Vec3 {
	size := b.Size()
	columns := int(math.Ceil(math.Sqrt(float64(size.D))))
	if size.D == 3 && !b.upright {
		columns = 3 // one row reads better than a row and a half
	}
	rows := (size.D + columns - 1) / columns
	return scene.Vec3{
		(float32(slice%columns) - float32(columns-1)/2) * (float32(size.W) + sliceGap) * b.apart,
		(float32(rows-1)/2 - float32(slice/columns)) * (float32(size.H) + rowGap) * b.apart,
		(b.half[2] - float32(slice)) * (1 - b.apart*b.apart),
	}
}

// numberSlices labels spread slices, from the front.
func (b *Board) numberSlices(c *widget.Context, area scene.Rect) {
	for slice := 0; slice < b.Size().D && b.apart > 0; slice++ {
		label := c.Number(slice + 1)
		switch slice {
		case 0:
			// Translators: the label of the first slice of a deep board.
			label = c.T("1, the front")
		case b.Size().D - 1:
			label = c.T("{slice}, the back", i18n.Int("slice", slice+1))
		}
		at, _ := b.camera.Project(b.slicePlace(slice).Sub(scene.Vec3{0, b.half[1] + 0.65, 0}))
		if c.Width(label, widget.Caption) > float32(b.Size().W)*b.camera.Zoom {
			label = c.Number(slice + 1)
		}
		if area.Contains(at) {
			c.TextCentred(scene.Around(at, 120, 20).Shift(0, min(11, b.camera.Zoom/2)), label, widget.Caption, c.Theme.Muted.Fade(b.apart))
		}
	}
}

// frame eases the slices together or apart, and returns what the camera must show.
func (b *Board) frame(c *widget.Context) view.Hull {
	c.Glide(&b.apart, widget.OneIf(b.Spread), 1e-3)
	margin := scene.Vec3{0.8, 0.9, 0.5} // for the shelf
	switch {
	case b.Deep():
		margin = scene.Vec3{1, 1, 1}.Mul(0.65 - 0.3*widget.OneIf(b.style.Wells))
		margin = between(margin, scene.Vec3{0.7, 1.05, 0.4}, b.apart) // for the slices' backing and numbers
		if b.orbit.Home = deepHome; b.Spread {
			b.orbit.Home = view.Angles{}
		}
	case b.style.Wells:
		margin = scene.Vec3{0.7, 0.7, 0.2}
	}
	if b.labels != nil {
		margin = margin.Add(scene.Vec3{labelRoom, labelRoom, 0})
	}
	first := b.slicePlace(0)
	reach := scene.Vec3{b.half[0] - first[0], b.half[1] + first[1], first[2]}.Add(margin)
	b.hull = view.Hull{Points: b.hull.Points[:0], Distance: 4.4}
	for corner := range 8 {
		sign := func(bit int) float32 { return float32(corner>>bit&1)*2 - 1 }
		b.hull.Points = append(b.hull.Points, scene.Vec3{sign(0) * reach[0], sign(1) * reach[1], sign(2) * reach[2]})
	}
	return b.hull
}
