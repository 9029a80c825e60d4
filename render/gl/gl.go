// Package gl is the part of OpenGL that the renderer uses, which OpenGL 3.3 core and WebGL2 both have.
package gl

// Context is an OpenGL context. Objects are numbers, of which 0 is none.
type Context interface {
	// Software reports whether it runs on the CPU.
	Software() bool
	// WindowFormat is the order of a pixel's bytes that is quickest to copy to the window: RGBA or BGRA.
	WindowFormat() uint32

	Enable(capability uint32)
	Disable(capability uint32)
	BlendFunc(source, destination uint32)
	DepthMask(write bool)
	Viewport(x, y, width, height int32)
	Scissor(x, y, width, height int32)
	Clear(buffers uint32)
	PixelStorei(name uint32, value int32)
	GetError() uint32
	ReadPixels(x, y, width, height int32, format, kind uint32, into []byte)

	CreateVertexArray() uint32
	BindVertexArray(array uint32)
	EnableVertexAttribArray(index uint32)
	VertexAttribPointer(index uint32, size int32, kind uint32, normalised bool, stride int32, offset uintptr)
	VertexAttribDivisor(index, divisor uint32)
	CreateBuffer() uint32
	BindBuffer(target, buffer uint32)
	BindBufferBase(target, index, buffer uint32)
	BufferData(target uint32, data []byte, usage uint32)
	DrawArraysInstanced(mode uint32, first, count, instances int32)

	CreateTexture() uint32
	BindTexture(target, texture uint32)
	TexParameteri(target, name uint32, value int32)
	// TexImage2D and TexSubImage2D fill the first level of the bound texture from bytes, the latter in whole rows.
	TexImage2D(internalFormat, width, height int32, format uint32, pixels []byte)
	TexSubImage2D(y, width, height int32, format uint32, pixels []byte)

	CreateFramebuffer() uint32
	DeleteFramebuffer(framebuffer uint32)
	BindFramebuffer(target, framebuffer uint32)
	CheckFramebufferStatus(target uint32) uint32
	FramebufferTexture2D(target, attachment, textureTarget, texture uint32, level int32)
	FramebufferRenderbuffer(target, attachment, bufferTarget, buffer uint32)
	BlitFramebuffer(x0, y0, x1, y1, toX0, toY0, toX1, toY1 int32, buffers, filter uint32)
	CreateRenderbuffer() uint32
	DeleteRenderbuffer(buffer uint32)
	BindRenderbuffer(target, buffer uint32)
	RenderbufferStorage(target, format uint32, width, height int32)

	UseProgram(program uint32)
	// BuildProgram compiles and links two shaders. It puts its own version and precisions before each.
	BuildProgram(vertex, fragment string) (uint32, error)
}
