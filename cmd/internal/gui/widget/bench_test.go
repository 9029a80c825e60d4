package widget

import (
	"strings"
	"testing"

	"tetrad/cmd/internal/platform/desktop/fonts"
	"tetrad/render/scene"
)

// BenchmarkText lays out a screen that is nothing but words: a column of buttons and three paragraphs.
func BenchmarkText(b *testing.B) {
	for _, sample := range []struct{ name, label, sentence string }{
		{"English", "New game", "Take a sphere that lies on many rows, and keep an eye on your opponent's. "},
		{"Chinese", "新游戏", "占据位于多条连线上的球，同时留意对手的棋子。"},
	} {
		b.Run(sample.name, func(b *testing.B) {
			c, in, text := New(fonts.Find), Input{Width: 1280, Height: 720, Density: 1}, strings.Repeat(sample.sentence, 4)
			screen := func(c *Context) {
				for i := range 12 {
					c.Button(scene.Rect{Y: 40 * float32(i), W: 200, H: c.Row}, Button{ID: ID{"button", i}, Label: sample.label, Key: 'N'})
				}
				for i := range 3 {
					c.Paragraph(scene.Rect{X: 220, Y: 200 * float32(i), W: 400, H: 200}, text, Body, White)
				}
			}
			c.Run(in, screen)
			c.Typesetter.Wait()
			c.Run(in, screen)
			b.ReportAllocs()
			for b.Loop() {
				c.Run(in, screen)
			}
		})
	}
}
