package widget

import (
	"math"
	"testing"

	"tetrad/render/scene"
)

// contrast is the ratio of WCAG 2.
func contrast(a, b scene.Colour) float64 {
	luminance := func(c scene.Colour) float64 {
		linear := func(v uint8) float64 {
			if v <= 10 {
				return float64(v) / 255 / 12.92
			}
			return math.Pow((float64(v)/255+0.055)/1.055, 2.4)
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestEveryTextColourCanBeRead(t *testing.T) {
	for _, theme := range []*Theme{ThemeFor(Dark, false), ThemeFor(Light, false), ThemeFor(Contrasting, false)} {
		check := func(ink, ground scene.Colour) {
			if ratio := contrast(ink, ground); ratio < 4.5 {
				t.Errorf("%v on %v is %.2f:1", ink, ground, ratio)
			}
		}
		for _, ink := range []scene.Colour{theme.Text, theme.Muted, theme.Accent, theme.Good, theme.Danger, theme.PlayerText[0], theme.PlayerText[1]} {
			for _, ground := range []scene.Colour{theme.Glow, theme.Ground, theme.Panel, theme.Raised} {
				check(ink, ground)
				if ratio := contrast(ink, ground); theme.Tone == Contrasting && ratio < 7 {
					t.Errorf("in high contrast, %v on %v is only %.2f:1", ink, ground, ratio)
				}
			}
		}
		check(theme.OnPrimary, theme.Primary)
		for _, fill := range append(theme.Tiles[:len(theme.Tiles):len(theme.Tiles)], theme.Players[0], theme.Players[1], theme.Text, theme.Primary, theme.Good) {
			check(InkOn(fill), fill)
		}
	}
}
