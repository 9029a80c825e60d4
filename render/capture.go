package render

import (
	"fmt"
	"image"

	"tetrad/render/gl"

	"tetrad/render/scene"
)

// Capture draws a scene off screen and returns its pixels. Any OpenGL error
// raised since the last capture is returned too.
func (r *Renderer) Capture(s *scene.Scene) (*image.RGBA, error) {
	w, h := int32(s.Width), int32(s.Height)
	framebuffer := r.gl.CreateFramebuffer()
	defer r.gl.DeleteFramebuffer(framebuffer)
	r.gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
	for attachment, format := range map[uint32]uint32{gl.COLOR_ATTACHMENT0: gl.RGBA8, gl.DEPTH_ATTACHMENT: gl.DEPTH_COMPONENT24} {
		buffer := r.gl.CreateRenderbuffer()
		defer r.gl.DeleteRenderbuffer(buffer)
		r.gl.BindRenderbuffer(gl.RENDERBUFFER, buffer)
		r.gl.RenderbufferStorage(gl.RENDERBUFFER, format, w, h)
		r.gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer)
	}
	if r.gl.CheckFramebufferStatus(gl.FRAMEBUFFER) != gl.FRAMEBUFFER_COMPLETE {
		return nil, fmt.Errorf("this OpenGL cannot draw a picture of %dx%d", w, h)
	}

	r.drawInto(framebuffer, s)
	picture := image.NewRGBA(image.Rect(0, 0, s.Width, s.Height))
	for y := range h { // OpenGL counts rows from the bottom
		r.gl.ReadPixels(0, h-1-y, w, 1, gl.RGBA, gl.UNSIGNED_BYTE, picture.Pix[int(y)*picture.Stride:][:picture.Stride])
	}
	if code := r.gl.GetError(); code != gl.NO_ERROR {
		return nil, fmt.Errorf("OpenGL error %#x", code)
	}
	return picture, r.Err()
}
