package render

import (
	"image"

	"tetrad/render/gl"

	"tetrad/render/scene"
)

// texture mirrors an atlas.
type texture struct {
	gl     gl.Context
	name   uint32
	source *image.Alpha
}

func newTexture(c gl.Context) texture { return texture{gl: c, name: c.CreateTexture()} }

// bind makes the texture current and copies whatever has changed in the atlas.
// A smooth texture blends neighbouring texels, which is dear in software.
func (t *texture) bind(atlas *scene.Atlas, smooth bool) {
	filter := int32(gl.NEAREST)
	if smooth {
		filter = gl.LINEAR
	}
	t.gl.BindTexture(gl.TEXTURE_2D, t.name)
	t.gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter)
	t.gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter)
	if atlas == nil {
		return
	}
	sheet, changed := atlas.Image, atlas.Changed
	switch {
	case sheet != t.source:
		t.source = sheet
		t.gl.TexImage2D(gl.R8, int32(sheet.Stride), int32(sheet.Rect.Dy()), gl.RED, sheet.Pix)
	case !changed.Empty():
		t.gl.TexSubImage2D(int32(changed.Min.Y), int32(sheet.Stride), int32(changed.Dy()), gl.RED, sheet.Pix[changed.Min.Y*sheet.Stride:])
	}
	atlas.Changed.Max = atlas.Changed.Min
}

// sheetTexture mirrors a sheet of sprites.
type sheetTexture struct {
	gl     gl.Context
	name   uint32
	source *image.RGBA
}

func newSheetTexture(c gl.Context) sheetTexture {
	t := sheetTexture{gl: c, name: c.CreateTexture()}
	c.BindTexture(gl.TEXTURE_2D, t.name)
	c.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	return t
}

// bind makes the texture current and copies whatever has changed in the sheet.
func (t *sheetTexture) bind(sheet *scene.Sheet) {
	t.gl.BindTexture(gl.TEXTURE_2D, t.name)
	size, changed := sheet.Image.Rect.Size(), sheet.Changed
	switch {
	case sheet.Image != t.source:
		t.source = sheet.Image
		t.gl.TexImage2D(gl.RGBA8, int32(size.X), int32(size.Y), gl.RGBA, sheet.Image.Pix)
	case !changed.Empty():
		t.gl.TexSubImage2D(int32(changed.Min.Y), int32(size.X), int32(changed.Dy()), gl.RGBA, sheet.Image.Pix[changed.Min.Y*sheet.Image.Stride:])
	}
	sheet.Changed = image.Rectangle{}
}
