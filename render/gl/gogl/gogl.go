// Package gogl is the desktop's gl.Context: OpenGL 3.3 core, through go-gl.
package gogl

import (
	"fmt"
	"strings"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	api "tetrad/render/gl"
)

type context struct{}

// Current loads OpenGL, and returns the context that is current on this thread.
func Current() (api.Context, error) {
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("loading OpenGL: %w", err)
	}
	return context{}, nil
}

func (context) Software() bool {
	name := strings.ToLower(gl.GoStr(gl.GetString(gl.RENDERER)))
	return strings.Contains(name, "llvmpipe") || strings.Contains(name, "softpipe") ||
		strings.Contains(name, "software") || strings.Contains(name, "basic render")
}

// WindowFormat is that in which Mesa keeps windows.
func (context) WindowFormat() uint32 { return gl.BGRA }

func start(data []byte) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(data)) }

func create(generate func(int32, *uint32)) (object uint32) {
	generate(1, &object)
	return object
}

func (context) Enable(capability uint32)             { gl.Enable(capability) }
func (context) Disable(capability uint32)            { gl.Disable(capability) }
func (context) BlendFunc(source, destination uint32) { gl.BlendFunc(source, destination) }
func (context) DepthMask(write bool)                 { gl.DepthMask(write) }
func (context) Viewport(x, y, width, height int32)   { gl.Viewport(x, y, width, height) }
func (context) Scissor(x, y, width, height int32)    { gl.Scissor(x, y, width, height) }
func (context) Clear(buffers uint32)                 { gl.Clear(buffers) }
func (context) PixelStorei(name uint32, value int32) { gl.PixelStorei(name, value) }
func (context) GetError() uint32                     { return gl.GetError() }
func (context) ReadPixels(x, y, width, height int32, format, kind uint32, into []byte) {
	gl.ReadPixels(x, y, width, height, format, kind, start(into))
}

func (context) CreateVertexArray() uint32            { return create(gl.GenVertexArrays) }
func (context) BindVertexArray(array uint32)         { gl.BindVertexArray(array) }
func (context) EnableVertexAttribArray(index uint32) { gl.EnableVertexAttribArray(index) }
func (context) VertexAttribPointer(index uint32, size int32, kind uint32, normalised bool, stride int32, offset uintptr) {
	gl.VertexAttribPointerWithOffset(index, size, kind, normalised, stride, offset)
}
func (context) VertexAttribDivisor(index, divisor uint32)   { gl.VertexAttribDivisor(index, divisor) }
func (context) CreateBuffer() uint32                        { return create(gl.GenBuffers) }
func (context) BindBuffer(target, buffer uint32)            { gl.BindBuffer(target, buffer) }
func (context) BindBufferBase(target, index, buffer uint32) { gl.BindBufferBase(target, index, buffer) }
func (context) BufferData(target uint32, data []byte, usage uint32) {
	gl.BufferData(target, len(data), start(data), usage)
}
func (context) DrawArraysInstanced(mode uint32, first, count, instances int32) {
	gl.DrawArraysInstanced(mode, first, count, instances)
}

func (context) CreateTexture() uint32                          { return create(gl.GenTextures) }
func (context) BindTexture(target, texture uint32)             { gl.BindTexture(target, texture) }
func (context) TexParameteri(target, name uint32, value int32) { gl.TexParameteri(target, name, value) }
func (context) TexImage2D(internalFormat, width, height int32, format uint32, pixels []byte) {
	gl.TexImage2D(gl.TEXTURE_2D, 0, internalFormat, width, height, 0, format, gl.UNSIGNED_BYTE, start(pixels))
}
func (context) TexSubImage2D(y, width, height int32, format uint32, pixels []byte) {
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, y, width, height, format, gl.UNSIGNED_BYTE, start(pixels))
}

func (context) CreateFramebuffer() uint32                   { return create(gl.GenFramebuffers) }
func (context) DeleteFramebuffer(framebuffer uint32)        { gl.DeleteFramebuffers(1, &framebuffer) }
func (context) BindFramebuffer(target, framebuffer uint32)  { gl.BindFramebuffer(target, framebuffer) }
func (context) CheckFramebufferStatus(target uint32) uint32 { return gl.CheckFramebufferStatus(target) }
func (context) FramebufferTexture2D(target, attachment, textureTarget, texture uint32, level int32) {
	gl.FramebufferTexture2D(target, attachment, textureTarget, texture, level)
}
func (context) FramebufferRenderbuffer(target, attachment, bufferTarget, buffer uint32) {
	gl.FramebufferRenderbuffer(target, attachment, bufferTarget, buffer)
}
func (context) BlitFramebuffer(x0, y0, x1, y1, toX0, toY0, toX1, toY1 int32, buffers, filter uint32) {
	gl.BlitFramebuffer(x0, y0, x1, y1, toX0, toY0, toX1, toY1, buffers, filter)
}
func (context) CreateRenderbuffer() uint32             { return create(gl.GenRenderbuffers) }
func (context) DeleteRenderbuffer(buffer uint32)       { gl.DeleteRenderbuffers(1, &buffer) }
func (context) BindRenderbuffer(target, buffer uint32) { gl.BindRenderbuffer(target, buffer) }
func (context) RenderbufferStorage(target, format uint32, width, height int32) {
	gl.RenderbufferStorage(target, format, width, height)
}

func (context) UseProgram(program uint32) { gl.UseProgram(program) }
