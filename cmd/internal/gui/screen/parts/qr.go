package parts

import (
	"rsc.io/qr"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// QR is the QR code of a link, which it keeps from frame to frame. The zero QR is ready.
type QR struct {
	link string
	code *qr.Code
}

// Draw paints the code in the middle of an area, dark on white in every theme and on whole pixels, as cameras need.
func (q *QR) Draw(c *widget.Context, area scene.Rect, link string) {
	const quietZone = 4 // modules
	if link != q.link {
		q.link = link
		q.code, _ = qr.Encode(link, qr.L) // it fails only for some thousands of letters
	}
	if q.code == nil {
		return
	}
	scale, modules := c.Scene.Scale, float32(q.code.Size+2*quietZone)
	module := max(float32(int(min(area.W, area.H)*scale/modules)), 1) / scale
	square := scene.Around(area.Centre(), module*modules, module*modules)
	square.X, square.Y = float32(int(square.X*scale))/scale, float32(int(square.Y*scale))/scale
	c.Fill(square, widget.Gap, widget.White)
	for y := range q.code.Size {
		for x := 0; x < q.code.Size; x++ {
			start := x
			for q.code.Black(x, y) {
				x++
			}
			if x > start {
				run := scene.Rect{X: square.X + float32(start+quietZone)*module, Y: square.Y + float32(y+quietZone)*module, W: float32(x-start) * module, H: module}
				c.Fill(run, 0, widget.Black)
			}
		}
	}
}
