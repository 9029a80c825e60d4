package render

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"tetrad/render/scene"
)

// texture mirrors an atlas.
type texture struct {
	name   uint32
	source *scene.Atlas
}

func newTexture() texture {
	var t texture
	gl.GenTextures(1, &t.name)
	return t
}

// bind makes the texture current and copies whatever has changed in the atlas.
// A smooth texture blends neighbouring texels, which is dear in software.
func (t *texture) bind(atlas *scene.Atlas, smooth bool) {
	filter := int32(gl.NEAREST)
	if smooth {
		filter = gl.LINEAR
	}
	gl.BindTexture(gl.TEXTURE_2D, t.name)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter)
	if atlas == nil {
		return
	}
	sheet, changed := atlas.Image, atlas.Changed
	switch {
	case atlas != t.source:
		t.source = atlas
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R8, int32(sheet.Stride), int32(sheet.Rect.Dy()), 0,
			gl.RED, gl.UNSIGNED_BYTE, unsafe.Pointer(&sheet.Pix[0]))
	case !changed.Empty():
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, int32(changed.Min.Y), int32(sheet.Stride), int32(changed.Dy()),
			gl.RED, gl.UNSIGNED_BYTE, unsafe.Pointer(&sheet.Pix[changed.Min.Y*sheet.Stride]))
	}
	atlas.Changed.Max = atlas.Changed.Min
}

// sheetTexture mirrors a sheet of sprites.
type sheetTexture struct {
	name   uint32
	source *image.RGBA
}

func newSheetTexture() sheetTexture {
	t := sheetTexture{name: newTexture().name}
	gl.BindTexture(gl.TEXTURE_2D, t.name)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	return t
}

// bind makes the texture current and copies whatever has changed in the sheet.
func (t *sheetTexture) bind(sheet *scene.Sheet) {
	gl.BindTexture(gl.TEXTURE_2D, t.name)
	size, changed := sheet.Image.Rect.Size(), sheet.Changed
	switch {
	case sheet.Image != t.source:
		t.source = sheet.Image
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(size.X), int32(size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&sheet.Image.Pix[0]))
	case !changed.Empty():
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, int32(changed.Min.Y), int32(size.X), int32(changed.Dy()),
			gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&sheet.Image.Pix[changed.Min.Y*sheet.Image.Stride]))
	}
	sheet.Changed = image.Rectangle{}
}
