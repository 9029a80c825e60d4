package render

import (
	"unsafe"

	"tetrad/render/gl"
)

// attribute is one input of a vertex shader. A batch's attributes follow the
// fields of its instance type, in order and without gaps.
type attribute struct {
	count int32
	kind  uint32
	size  uintptr
}

func floats(n int32) attribute { return attribute{n, gl.FLOAT, 4 * uintptr(n)} }

var (
	colour = attribute{4, gl.UNSIGNED_BYTE, 4}
	texel  = attribute{2, gl.UNSIGNED_SHORT, 4}
	texels = attribute{4, gl.UNSIGNED_SHORT, 8}
)

// batch draws any number of Ts, one quad or triangle each, in one instanced call.
type batch[T any] struct {
	gl            gl.Context
	array, buffer uint32
	corners       int32
}

func newBatch[T any](c gl.Context, attributes ...attribute) batch[T] {
	b := batch[T]{c, c.CreateVertexArray(), c.CreateBuffer(), 4}
	c.BindVertexArray(b.array)
	c.BindBuffer(gl.ARRAY_BUFFER, b.buffer)
	var offset uintptr
	for i, a := range attributes {
		c.EnableVertexAttribArray(uint32(i))
		c.VertexAttribPointer(uint32(i), a.count, a.kind, a == colour, int32(unsafe.Sizeof(*new(T))), offset)
		c.VertexAttribDivisor(uint32(i), 1)
		offset += a.size
	}
	return b
}

// onTriangles gives each item three corners, not four. Software OpenGL pays for each triangle, and a quad is two.
func (b batch[T]) onTriangles() batch[T] {
	b.corners = 3
	return b
}

// draw returns the number of calls that it made.
func (b batch[T]) draw(with program, items []T) int {
	if len(items) == 0 || with() == 0 {
		return 0
	}
	b.gl.UseProgram(with())
	b.gl.BindVertexArray(b.array)
	b.gl.BindBuffer(gl.ARRAY_BUFFER, b.buffer)
	b.gl.BufferData(gl.ARRAY_BUFFER, bytesOf(&items[0], len(items)), gl.STREAM_DRAW)
	b.gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, b.corners, int32(len(items)))
	return 1
}

// bytesOf returns the memory of some values that lie in a row.
func bytesOf[T any](first *T, count int) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(first)), count*int(unsafe.Sizeof(*first)))
}
