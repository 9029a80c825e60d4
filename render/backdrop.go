package render

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"tetrad/render/scene"
)

// backdrop keeps the gradient behind a scene as a picture. In software, copying
// it takes a fraction of the time that shading every pixel does.
type backdrop struct {
	quad                batch[byte]
	framebuffer, pixels uint32
	shows               backdropKey
}

type backdropKey struct {
	width, height int32
	glow, ground  scene.Colour
}

func newBackdrop() backdrop {
	b := backdrop{quad: newBatch[byte]()}
	gl.GenFramebuffers(1, &b.framebuffer)
	gl.GenTextures(1, &b.pixels)
	return b
}

// draw fills the framebuffer target. The scene's uniforms must be in place.
func (b *backdrop) draw(program uint32, s *scene.Scene, target uint32) {
	key := backdropKey{int32(s.Width), int32(s.Height), s.Glow, s.Ground}
	if key != b.shows {
		b.shows = key
		// Asking for the byte order that windows have makes the copy a plain one.
		gl.BindTexture(gl.TEXTURE_2D, b.pixels)
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, key.width, key.height, 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
		gl.BindFramebuffer(gl.FRAMEBUFFER, b.framebuffer)
		gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, b.pixels, 0)
		b.quad.draw(program, make([]byte, 1))
	}
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, b.framebuffer)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, target)
	// So does copying upside down, since Mesa keeps a window's rows top first. The gradient is symmetric.
	gl.BlitFramebuffer(0, 0, key.width, key.height, 0, key.height, key.width, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, target)
}
