//go:build js

// Package webgl is the browser's gl.Context: the WebGL2 context of the page's canvas.
package webgl

import (
	"errors"
	"unsafe"

	"tetrad/render/gl"
)

// prelude makes the shaders GLSL ES. Nothing is drawn with a w other than 1, so noperspective changes nothing.
const prelude = "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n#define noperspective\n"

type context struct{}

// Canvas returns the context. Its objects end when the browser takes it away, and it serves again once that gives it back.
func Canvas() gl.Context { return context{} }

func (context) Software() bool       { return software() }
func (context) WindowFormat() uint32 { return gl.RGBA }

func (context) BuildProgram(vertex, fragment string) (uint32, error) {
	if program := buildProgram(prelude+vertex, prelude+fragment); program != 0 {
		return program, nil
	}
	return 0, errors.New("WebGL refused the shaders")
}

func start(data []byte) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(data)) }

func (context) Enable(capability uint32)             { enable(capability) }
func (context) Disable(capability uint32)            { disable(capability) }
func (context) BlendFunc(source, destination uint32) { blendFunc(source, destination) }
func (context) DepthMask(write bool)                 { depthMask(write) }
func (context) Viewport(x, y, width, height int32)   { viewport(x, y, width, height) }
func (context) Scissor(x, y, width, height int32)    { scissor(x, y, width, height) }
func (context) Clear(buffers uint32)                 { clearBuffers(buffers) }
func (context) PixelStorei(name uint32, value int32) { pixelStorei(name, value) }
func (context) GetError() uint32                     { return getError() }
func (context) ReadPixels(x, y, width, height int32, format, kind uint32, into []byte) {
	readPixels(x, y, width, height, format, kind, start(into), int32(len(into)))
}
func (context) CreateVertexArray() uint32            { return createVertexArray() }
func (context) BindVertexArray(array uint32)         { bindVertexArray(array) }
func (context) EnableVertexAttribArray(index uint32) { enableVertexAttribArray(index) }
func (context) VertexAttribPointer(index uint32, size int32, kind uint32, normalised bool, stride int32, offset uintptr) {
	vertexAttribPointer(index, size, kind, normalised, stride, offset)
}
func (context) VertexAttribDivisor(index, divisor uint32)   { vertexAttribDivisor(index, divisor) }
func (context) CreateBuffer() uint32                        { return createBuffer() }
func (context) BindBuffer(target, buffer uint32)            { bindBuffer(target, buffer) }
func (context) BindBufferBase(target, index, buffer uint32) { bindBufferBase(target, index, buffer) }
func (context) BufferData(target uint32, data []byte, usage uint32) {
	bufferData(target, start(data), int32(len(data)), usage)
}
func (context) DrawArraysInstanced(mode uint32, first, count, instances int32) {
	drawArraysInstanced(mode, first, count, instances)
}
func (context) CreateTexture() uint32                          { return createTexture() }
func (context) BindTexture(target, texture uint32)             { bindTexture(target, texture) }
func (context) TexParameteri(target, name uint32, value int32) { texParameteri(target, name, value) }
func (context) TexImage2D(internalFormat, width, height int32, format uint32, pixels []byte) {
	texImage2D(internalFormat, width, height, format, start(pixels), int32(len(pixels)))
}
func (context) TexSubImage2D(y, width, height int32, format uint32, pixels []byte) {
	texSubImage2D(y, width, height, format, start(pixels), int32(len(pixels)))
}
func (context) CreateFramebuffer() uint32                   { return createFramebuffer() }
func (context) DeleteFramebuffer(framebuffer uint32)        { deleteFramebuffer(framebuffer) }
func (context) BindFramebuffer(target, framebuffer uint32)  { bindFramebuffer(target, framebuffer) }
func (context) CheckFramebufferStatus(target uint32) uint32 { return checkFramebufferStatus(target) }
func (context) FramebufferTexture2D(target, attachment, textureTarget, texture uint32, level int32) {
	framebufferTexture2D(target, attachment, textureTarget, texture, level)
}
func (context) FramebufferRenderbuffer(target, attachment, bufferTarget, buffer uint32) {
	framebufferRenderbuffer(target, attachment, bufferTarget, buffer)
}
func (context) BlitFramebuffer(x0, y0, x1, y1, toX0, toY0, toX1, toY1 int32, buffers, filter uint32) {
	blitFramebuffer(x0, y0, x1, y1, toX0, toY0, toX1, toY1, buffers, filter)
}
func (context) CreateRenderbuffer() uint32             { return createRenderbuffer() }
func (context) DeleteRenderbuffer(buffer uint32)       { deleteRenderbuffer(buffer) }
func (context) BindRenderbuffer(target, buffer uint32) { bindRenderbuffer(target, buffer) }
func (context) RenderbufferStorage(target, format uint32, width, height int32) {
	renderbufferStorage(target, format, width, height)
}
func (context) UseProgram(program uint32) { useProgram(program) }
