package render

import (
	"image"

	"tetrad/render/gl"
)

// picture is a framebuffer of our own that holds its rows top first and its bytes
// in the window's order. Mesa keeps windows so, and then a copy between them is a plain one.
type picture struct {
	gl                   gl.Context
	framebuffer, texture uint32
	depth                uint32 // a renderbuffer, or 0
	width, height        int32
}

func newPicture(c gl.Context) picture {
	return picture{gl: c, framebuffer: c.CreateFramebuffer(), texture: c.CreateTexture()}
}

func newPictureWithDepth(c gl.Context) picture {
	p := newPicture(c)
	p.depth = c.CreateRenderbuffer()
	return p
}

// open makes the picture the one drawn into, at a size.
func (p *picture) open(width, height int32) {
	p.gl.BindFramebuffer(gl.FRAMEBUFFER, p.framebuffer)
	if width != p.width || height != p.height {
		p.width, p.height = width, height
		p.gl.BindTexture(gl.TEXTURE_2D, p.texture)
		p.gl.TexImage2D(gl.RGBA, width, height, p.gl.WindowFormat(), nil)
		p.gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
		p.gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, p.texture, 0)
		if p.depth != 0 {
			p.gl.BindRenderbuffer(gl.RENDERBUFFER, p.depth)
			p.gl.RenderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_COMPONENT24, width, height)
			p.gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, p.depth)
		}
	}
}

func (p *picture) bounds() image.Rectangle { return image.Rect(0, 0, int(p.width), int(p.height)) }

// copyTo fills a framebuffer that has its rows bottom first, and leaves it bound.
func (p *picture) copyTo(framebuffer uint32) {
	p.gl.BindFramebuffer(gl.READ_FRAMEBUFFER, p.framebuffer)
	p.gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer)
	p.gl.BlitFramebuffer(0, 0, p.width, p.height, 0, p.height, p.width, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	p.gl.BindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer)
}

// copyPart copies an area to another picture, and leaves that the one drawn into.
func (p *picture) copyPart(to *picture, area image.Rectangle) {
	x0, y0, x1, y1 := int32(area.Min.X), int32(area.Min.Y), int32(area.Max.X), int32(area.Max.Y)
	p.gl.BindFramebuffer(gl.READ_FRAMEBUFFER, p.framebuffer)
	p.gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, to.framebuffer)
	p.gl.BlitFramebuffer(x0, y0, x1, y1, x0, y0, x1, y1, gl.COLOR_BUFFER_BIT, gl.NEAREST)
}
