package widget

import (
	"tetrad/cmd/internal/gui/text"
	"tetrad/render/scene"
)

// The spacing scale, in screen units.
const (
	Gap    = 8  // between related things
	Pad    = 16 // inside a panel
	Margin = 24 // around a wide screen
	Corner = 10 // the radius of a control
)

// Style is a step of the type scale.
type Style struct {
	Weight text.Weight
	Size   float32
}

// The type scale.
var (
	Caption = Style{text.Regular, 14}
	Body    = Style{text.Regular, 15}
	Strong  = Style{text.Medium, 15}
	Heading = Style{text.Medium, 19}
	Title   = Style{text.Bold, 27}
	Figure  = Style{text.Bold, 33}
	Display = Style{text.Bold, 48}
)

// Line returns the height of a line of text.
func (s Style) Line() float32 { return float32(int(s.Size*1.4 + 0.5)) }

// Theme is the palette. Text, Muted, Accent, Good, Danger and PlayerText can be
// read, at 4.5:1 or better, on the backdrop, Panel and Raised.
type Theme struct {
	Tone                Tone
	Glow, Ground        scene.Colour // the backdrop's middle and corners
	Panel, Raised, Edge scene.Colour
	Text, Muted         scene.Colour
	// Accent is for text and thin lines, and Primary for fills, with OnPrimary on them.
	Accent, Primary, OnPrimary scene.Colour
	Good, Danger               scene.Colour
	Shadow                     scene.Colour

	Bead, Guide       scene.Colour
	Tray, Well, Shelf scene.Colour
	// Players are amber and sky, and PlayerText their colours for text and thin lines.
	Players, PlayerText [2]scene.Colour
	// Pieces are the puzzle colours 1 to 9, at those places.
	Pieces [10]scene.Colour
	// Tiles are the colours of 2048's tiles from 2 up.
	Tiles [20]scene.Colour
	// heat grows steadily lighter, so that it reads without its hues, and keeps clear of Panel.
	heat [5]scene.Colour
}

// Heat returns the colour of a sphere that lies on some lines, where the best has most.
// One on no line is red, which is not on the ramp.
func (t *Theme) Heat(lines, most int) scene.Colour {
	if lines == 0 {
		return pieces[1]
	}
	along := Clamp(float32(lines-1)/float32(max(most-1, 1))) * float32(len(t.heat)-1)
	stop := min(int(along), len(t.heat)-2)
	return t.heat[stop].Mix(t.heat[stop+1], along-float32(stop))
}

// Black and White are the inks for things whose colour is not the theme's.
var (
	Black = rgb(0x0b0f1c)
	White = rgb(0xffffff)
)

var rgb = scene.RGB

var dark = Theme{
	Glow: rgb(0x222b49), Ground: rgb(0x0b0f1b),
	Panel: rgb(0x1a2035), Raised: rgb(0x283150), Edge: rgb(0x313a5a),
	Text: rgb(0xeef1f8), Muted: rgb(0xa3acc6),
	Accent: rgb(0xffa63d), Good: rgb(0x5fd99f), Danger: rgb(0xff8f8a),
	Shadow: rgb(0x03050c).Fade(0.6),
	Bead:   rgb(0xb4bcd6), Guide: rgb(0x8e9cd0),
	Tray: rgb(0x2b3458), Well: rgb(0x1a2039), Shelf: rgb(0x46527f),
	PlayerText: [2]scene.Colour{rgb(0xffa63d), rgb(0x4dbcff)},
	heat:       [5]scene.Colour{rgb(0x6a4fe0), rgb(0x2f8fe8), rgb(0x25c5b0), rgb(0x9be05a), rgb(0xffee6b)},
}

var light = Theme{
	Glow: rgb(0xf6f7fc), Ground: rgb(0xd3d9ea),
	Panel: rgb(0xfdfdff), Raised: rgb(0xe6eaf5), Edge: rgb(0xc0c8de),
	Text: rgb(0x151b30), Muted: rgb(0x4c5673),
	Accent: rgb(0x934500), Good: rgb(0x0b6640), Danger: rgb(0xab2020),
	Shadow: rgb(0x2a3560).Fade(0.22),
	Bead:   rgb(0x8f99b8), Guide: rgb(0x46548c),
	Tray: rgb(0xaab4d2), Well: rgb(0xcbd2e7), Shelf: rgb(0x8893b8),
	PlayerText: [2]scene.Colour{rgb(0x934500), rgb(0x005c9e)},
	heat:       [5]scene.Colour{rgb(0x3d249c), rgb(0x1f66c9), rgb(0x11a094), rgb(0x72bd32), rgb(0xf5c518)},
}

// contrasting has white on black, and edges as strong as text.
var contrasting = Theme{
	Glow: rgb(0x000000), Ground: rgb(0x000000),
	Panel: rgb(0x000000), Raised: rgb(0x242a3c), Edge: rgb(0x9aa6c8),
	Text: rgb(0xffffff), Muted: rgb(0xdfe4f2),
	Accent: rgb(0xffc766), Good: rgb(0x7dffbe), Danger: rgb(0xffb0ac),
	Shadow: rgb(0x000000).Fade(0.6),
	Bead:   rgb(0xffffff), Guide: rgb(0xd2dbff),
	Tray: rgb(0x59648c), Well: rgb(0x000000), Shelf: rgb(0xb4bedc),
	PlayerText: [2]scene.Colour{rgb(0xffc766), rgb(0x8ad6ff)},
	heat:       dark.heat,
}

var (
	players = [2]scene.Colour{rgb(0xff9a26), rgb(0x2eadff)}
	pieces  = [10]scene.Colour{
		1: rgb(0xf5384a), rgb(0x3580ff), rgb(0xffe133), rgb(0x22c873), rgb(0xff8316),
		rgb(0xab62f2), rgb(0x45d8e6), rgb(0xff8fc7), rgb(0xdde2ee),
	}
	// These differ in lightness as well as hue; the first eight follow Okabe and Ito's set.
	colourBlindPieces = [10]scene.Colour{
		1: rgb(0xc94f00), rgb(0x1467c4), rgb(0xf5ea55), rgb(0x009e73), rgb(0xeba21a),
		rgb(0xcc79a7), rgb(0x74c6f2), rgb(0x6a6f80), rgb(0xf2f4fa),
	}
	tiles = [20]scene.Colour{
		rgb(0xdfe5f5), rgb(0xa9c8f7), rgb(0x5ab4ff), rgb(0x3868e8), rgb(0x7d4ce0), rgb(0xc2349f),
		rgb(0xd9304a), rgb(0xff7f3f), rgb(0xffa92e), rgb(0xffcb38), rgb(0xffec6b), rgb(0x9be564),
		rgb(0x2fcf94), rgb(0x35d3de), rgb(0x17788f), rgb(0xff9fd0), rgb(0xc9a8ff), rgb(0xffd9a8),
		rgb(0xb5ffe1), rgb(0xffffff),
	}
)

var themes = func() (all [3][2]Theme) {
	for i, theme := range []Theme{Dark: dark, Light: light, Contrasting: contrasting} {
		theme.Primary, theme.OnPrimary, theme.Players, theme.Tiles = dark.Accent, Black, players, tiles
		theme.Tone = Tone(i)
		all[i] = [2]Theme{theme, theme}
		all[i][0].Pieces, all[i][1].Pieces = pieces, colourBlindPieces
	}
	return all
}()

// Tone is the kind of a theme.
type Tone uint8

// The tones.
const (
	Dark Tone = iota
	Light
	Contrasting
)

// ThemeFor returns one of the palettes.
func ThemeFor(tone Tone, colourBlind bool) *Theme { return &themes[tone][int(OneIf(colourBlind))] }

// InkOn returns black or white, whichever reads better on a colour.
func InkOn(c scene.Colour) scene.Colour {
	square := func(v uint8) float32 { return float32(v) * float32(v) / (255 * 255) }
	if 0.2126*square(c.R)+0.7152*square(c.G)+0.0722*square(c.B) > 0.23 {
		return Black
	}
	return White
}
