package cubes

import (
	"math"

	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

// Pen is the look of a mark.
type Pen struct {
	Colour scene.Colour
	// Dashed breaks lines and hollows arrows, to tell a worse move from a better one without colour.
	Dashed bool
}

// Better is the pen of a hint or a better move. It flashes as throb goes to 1.
func Better(throb float32) Pen {
	return Pen{Colour: scene.RGB(0x5cf2a8).Mix(widget.White, 0.8*throb)}
}

// Marks lie on pieces, in a dark rim, so their colours suit every theme.
var (
	Worse = Pen{Colour: scene.RGB(0xff7d78), Dashed: true}
	Plain = Pen{Colour: widget.White}
	Held  = Pen{Colour: scene.RGB(0xffd23f)}
)

// front returns the middle of the front of a cell's piece, as far as it has risen.
func (b *Board) front(c *widget.Context, cell int) scene.Vec3 {
	at := b.Place(cell)
	switch piece := b.final[cell]; {
	case !b.Flat():
	case visible(piece):
		at = b.look(c, piece, at).front()
		at[2] += liftHeight * b.lifts[cell]
	default:
		at[2] += TrayDepth
	}
	return at
}

// Front returns where the middle of a cell's front is on the screen, and the size of a cell there.
func (b *Board) Front(c *widget.Context, cell int) (at scene.Vec2, size float32) {
	return b.camera.Project(b.front(c, cell))
}

// Mark draws a line around some cells. Square cells that touch share one.
func (b *Board) Mark(c *widget.Context, pen Pen, cells ...int) {
	picture := sprite.Picture{Subject: sprite.Outline, Hex: b.Outline() == game.HexColumns}
	if pen.Dashed {
		picture.Subject = sprite.DashedOutline
	}
	if !b.Flat() {
		b.markInDepth(c, picture, pen, cells)
		return
	}
	b.choose(cells)
	for _, cell := range cells {
		if !b.Hex() {
			picture.Joins = b.joins(cell, func(other int) bool { return b.chosen[other] })
		}
		mark := b.cellTile(c, picture, b.front(c, cell), 0.5)
		if mark.Tint = pen.Colour; picture.Joins == 0 { // alone, it has room to grow, and stays visible on a tiny cell
			mark.Half = mark.Half.Mul(max(1.1, 20/b.camera.Zoom))
		}
		if b.Outline() == game.Hexagon {
			mark.Spin = math.Pi / 6
		}
		b.stage.Overlays = append(b.stage.Overlays, mark)
	}
}

// MarkCursor draws the keyboard's cell, with lines along its row and column that lead the eye to it on a large board.
func (b *Board) MarkCursor(c *widget.Context, cell int) {
	b.Mark(c, Held, cell)
	if !b.Flat() || b.Deep() {
		return
	}
	at := b.front(c, cell)
	for _, way := range [...]scene.Vec3{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}} {
		reach := b.half.Dot(scene.Vec3{way[0] * way[0], way[1] * way[1], 0}) + 0.5 - at.Dot(way)
		if reach > 1 {
			line := scene.Stroke{From: at.Add(way.Mul(0.6)), To: at.Add(way.Mul(reach)), Width: 5, Colour: widget.Black.Fade(0.7)}
			b.stage.Beams = append(b.stage.Beams, line)
			line.Width, line.Colour = 2, widget.White
			b.stage.Beams = append(b.stage.Beams, line)
		}
	}
}

// markInDepth marks cells of a board that is seen from any side, with outlines that face the eye.
func (b *Board) markInDepth(c *widget.Context, picture sprite.Picture, pen Pen, cells []int) {
	screen := NewScreen(c)
	for _, cell := range cells {
		at, size := b.Front(c, cell)
		screen.Draw(picture, at, max(0.85*size, 20)).Tint = pen.Colour
	}
}

// Point draws an arrow in a direction on the screen, at an offset from a cell's middle that is measured in cells.
func (b *Board) Point(c *widget.Context, screen Screen, pen Pen, cell int, toward, offset scene.Vec2) {
	at, size := b.Front(c, cell)
	picture := sprite.Picture{Subject: sprite.Pointer}
	if pen.Dashed {
		picture.Subject = sprite.HollowPointer
	}
	arrow := screen.Draw(picture, at.Add(offset.Mul(size)), min(max(0.42*size, 18), 48))
	arrow.Spin, arrow.Tint = float32(math.Atan2(float64(-toward[1]), float64(toward[0]))), pen.Colour
}

// MarkReasons draws the groups that reasons speak of.
func (b *Board) MarkReasons(c *widget.Context, reasons []game.Reason) {
	for _, reason := range reasons {
		for _, group := range reason.Groups {
			b.Mark(c, Plain, group...)
		}
	}
}

// Spotlight dims, from the next Draw on, all pieces but those on some cells. With none, it dims nothing.
func (b *Board) Spotlight(cells []int) {
	for cell := range b.dimmed {
		b.dimmed[cell] = len(cells) > 0
	}
	for _, cell := range cells {
		b.dimmed[cell] = false
	}
}

// Raise eases the pieces on some cells up, and all others down.
func (b *Board) Raise(c *widget.Context, cells ...int) {
	b.choose(cells)
	for cell, raised := range b.chosen {
		if raised || b.lifts[cell] > 0 {
			c.Glide(&b.lifts[cell], widget.OneIf(raised), 0.02)
		}
	}
}

func (b *Board) choose(cells []int) {
	clear(b.chosen)
	for _, cell := range cells {
		if cell != None {
			b.chosen[cell] = true
		}
	}
}

// Skyline returns the top, on the screen, of the highest piece between two upright lines.
func (b *Board) Skyline(left, right float32) float32 {
	top := float32(math.MaxFloat32)
	for cell, piece := range b.final {
		if !visible(piece) {
			continue
		}
		at, size := b.camera.Project(b.Place(cell))
		if size *= 0.55 + 0.3*widget.OneIf(b.camera.Convergence > 0); at[0]+size > left && at[0]-size < right {
			top = min(top, at[1]-size)
		}
	}
	return top
}
