//go:build js

package webgl

import "unsafe"

// The page's gl.js has these. They take only numbers, so a call costs far less than one through syscall/js.

//go:wasmimport gl enable
func enable(capability uint32)

//go:wasmimport gl disable
func disable(capability uint32)

//go:wasmimport gl blendFunc
func blendFunc(source, destination uint32)

//go:wasmimport gl depthMask
func depthMask(write bool)

//go:wasmimport gl viewport
func viewport(x, y, width, height int32)

//go:wasmimport gl scissor
func scissor(x, y, width, height int32)

//go:wasmimport gl clear
func clearBuffers(buffers uint32)

//go:wasmimport gl pixelStorei
func pixelStorei(name uint32, value int32)

//go:wasmimport gl getError
func getError() uint32

//go:wasmimport gl readPixels
func readPixels(x, y, width, height int32, format, kind uint32, into unsafe.Pointer, size int32)

//go:wasmimport gl createVertexArray
func createVertexArray() uint32

//go:wasmimport gl bindVertexArray
func bindVertexArray(array uint32)

//go:wasmimport gl enableVertexAttribArray
func enableVertexAttribArray(index uint32)

//go:wasmimport gl vertexAttribPointer
func vertexAttribPointer(index uint32, size int32, kind uint32, normalised bool, stride int32, offset uintptr)

//go:wasmimport gl vertexAttribDivisor
func vertexAttribDivisor(index, divisor uint32)

//go:wasmimport gl createBuffer
func createBuffer() uint32

//go:wasmimport gl bindBuffer
func bindBuffer(target, buffer uint32)

//go:wasmimport gl bindBufferBase
func bindBufferBase(target, index, buffer uint32)

//go:wasmimport gl bufferData
func bufferData(target uint32, data unsafe.Pointer, size int32, usage uint32)

//go:wasmimport gl drawArraysInstanced
func drawArraysInstanced(mode uint32, first, count, instances int32)

//go:wasmimport gl createTexture
func createTexture() uint32

//go:wasmimport gl bindTexture
func bindTexture(target, texture uint32)

//go:wasmimport gl texParameteri
func texParameteri(target, name uint32, value int32)

//go:wasmimport gl texImage2D
func texImage2D(internalFormat, width, height int32, format uint32, pixels unsafe.Pointer, size int32)

//go:wasmimport gl texSubImage2D
func texSubImage2D(y, width, height int32, format uint32, pixels unsafe.Pointer, size int32)

//go:wasmimport gl createFramebuffer
func createFramebuffer() uint32

//go:wasmimport gl deleteFramebuffer
func deleteFramebuffer(framebuffer uint32)

//go:wasmimport gl bindFramebuffer
func bindFramebuffer(target, framebuffer uint32)

//go:wasmimport gl checkFramebufferStatus
func checkFramebufferStatus(target uint32) uint32

//go:wasmimport gl framebufferTexture2D
func framebufferTexture2D(target, attachment, textureTarget, texture uint32, level int32)

//go:wasmimport gl framebufferRenderbuffer
func framebufferRenderbuffer(target, attachment, bufferTarget, buffer uint32)

//go:wasmimport gl blitFramebuffer
func blitFramebuffer(x0, y0, x1, y1, toX0, toY0, toX1, toY1 int32, buffers, filter uint32)

//go:wasmimport gl createRenderbuffer
func createRenderbuffer() uint32

//go:wasmimport gl deleteRenderbuffer
func deleteRenderbuffer(buffer uint32)

//go:wasmimport gl bindRenderbuffer
func bindRenderbuffer(target, buffer uint32)

//go:wasmimport gl renderbufferStorage
func renderbufferStorage(target, format uint32, width, height int32)

//go:wasmimport gl useProgram
func useProgram(program uint32)

//go:wasmimport gl software
func software() bool

// buildProgram returns 0 for a failure, whose log it writes to the console.
//
//go:wasmimport gl buildProgram
func buildProgram(vertex, fragment string) uint32
