package render

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// picture is a framebuffer of our own that holds its rows top first and its bytes
// as BGRA. Mesa keeps windows so, and then a copy between them is a plain one.
type picture struct {
	framebuffer, texture uint32
	depth                uint32 // a renderbuffer, or 0
	width, height        int32
}

func newPicture() picture {
	var p picture
	gl.GenFramebuffers(1, &p.framebuffer)
	gl.GenTextures(1, &p.texture)
	return p
}

func newPictureWithDepth() picture {
	p := newPicture()
	gl.GenRenderbuffers(1, &p.depth)
	return p
}

// open makes the picture the one drawn into, at a size.
func (p *picture) open(width, height int32) {
	gl.BindFramebuffer(gl.FRAMEBUFFER, p.framebuffer)
	if width != p.width || height != p.height {
		p.width, p.height = width, height
		gl.BindTexture(gl.TEXTURE_2D, p.texture)
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
		gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, p.texture, 0)
		if p.depth != 0 {
			gl.BindRenderbuffer(gl.RENDERBUFFER, p.depth)
			gl.RenderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_COMPONENT24, width, height)
			gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, p.depth)
		}
	}
}

// copyTo fills a framebuffer that has its rows bottom first, and leaves it bound.
func (p *picture) copyTo(framebuffer uint32) {
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, p.framebuffer)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer)
	gl.BlitFramebuffer(0, 0, p.width, p.height, 0, p.height, p.width, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer)
}

// copyPart copies an area to another picture, and leaves that the one drawn into.
func (p *picture) copyPart(to *picture, area image.Rectangle) {
	x0, y0, x1, y1 := int32(area.Min.X), int32(area.Min.Y), int32(area.Max.X), int32(area.Max.Y)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, p.framebuffer)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, to.framebuffer)
	gl.BlitFramebuffer(x0, y0, x1, y1, x0, y0, x1, y1, gl.COLOR_BUFFER_BIT, gl.NEAREST)
}
