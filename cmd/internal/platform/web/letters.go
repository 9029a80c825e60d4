//go:build js

package web

import (
	"fmt"
	"image"
	"math"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"tetrad/cmd/internal/gui/text"
)

const (
	// measuredAt is a size in pixels at which rounding does not show.
	measuredAt = 128
	// mostWidths bounds the widths that are remembered; past it they are all measured anew.
	mostWidths = 8192
)

var fontWeights = [...]int{text.Regular: 400, text.Medium: 500, text.Bold: 700}

// painter is the text.Painter that draws with the browser's fonts.
type painter struct {
	// Where fonts have no names, as on Android, the language of a canvas chooses the regional forms of characters.
	simplified, traditional js.Value
	widths                  map[text.Word]float32
}

func newPainter() *painter {
	context := func(language string) js.Value {
		element := document.Call("createElement", "canvas")
		element.Set("lang", language)
		element.Set("hidden", true)
		document.Get("body").Call("append", element) // outside the page, its language does not count
		return element.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	}
	return &painter{context("zh-CN"), context("zh-TW"), map[text.Word]float32{}}
}

// contextFor returns a context that is set up to draw a word at a size.
func (p *painter) contextFor(word text.Word, size float32) js.Value {
	context, direction := p.simplified, "ltr"
	if word.Traditional {
		context = p.traditional
	}
	if word.RightToLeft {
		direction = "rtl"
	}
	first, _ := utf8.DecodeRuneInString(word.Text)
	families := strings.Join(text.Families(first, word.Traditional), ",")
	context.Set("font", fmt.Sprintf("%d %gpx %s", fontWeights[word.Weight], size, families))
	context.Set("direction", direction)
	context.Set("textAlign", "left")
	context.Set("fillStyle", "white")
	return context
}

func (p *painter) Width(word text.Word) float32 {
	width, ok := p.widths[word]
	if !ok {
		if len(p.widths) >= mostWidths {
			clear(p.widths)
		}
		width = float32(p.contextFor(word, measuredAt).Call("measureText", word.Text).Get("width").Float() / measuredAt)
		p.widths[word] = width
	}
	return width
}

func (p *painter) Paint(word text.Word, size, penX float32) *image.Alpha {
	context := p.contextFor(word, size)
	metrics := context.Call("measureText", word.Text)
	// Heaped accents are cut off at two ems.
	reach := func(side string, most float32) int {
		return int(math.Ceil(min(metrics.Get("actualBoundingBox"+side).Float(), float64(most)))) + 1
	}
	picture := image.NewAlpha(image.Rect(
		-reach("Left", 2*size), -reach("Ascent", 2*size), reach("Right", 2*size*text.LongestWord)+1, reach("Descent", 2*size)))
	w, h := picture.Rect.Dx(), picture.Rect.Dy()
	if picture.Rect.Empty() {
		return picture
	}
	if element := context.Get("canvas"); element.Get("width").Int() < w || element.Get("height").Int() < h {
		element.Set("width", w)
		element.Set("height", 2*h)
		p.contextFor(word, size) // a new size resets it
	}
	context.Call("clearRect", 0, 0, w, h)
	context.Call("fillText", word.Text, penX-float32(picture.Rect.Min.X), -picture.Rect.Min.Y)
	pixels := bytesOf(context.Call("getImageData", 0, 0, w, h).Get("data"))
	for i := range picture.Pix {
		// Letters are white. An emoji has colours of its own, and shows as shades of the text's.
		rgba := pixels[4*i:]
		picture.Pix[i] = uint8(int(rgba[3]) * (85 + int(max(rgba[0], rgba[1], rgba[2])) + int(rgba[1])) / (85 + 2*255))
	}
	return picture
}
