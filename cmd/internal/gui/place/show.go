package place

import (
	"math"
	"slices"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// The theme's text can be read on a backdrop whose luminance is at most darkest or, in the light theme, at least lightest.
const darkest, lightest = 0.048, 0.68

// Picture draws a place, and keeps its model from one frame to the next.
type Picture struct {
	shows   subject
	model   *scene.Model
	framing Framing
	seconds float32
}

type subject struct {
	place  *Place
	growth Growth
	// hushed says that the colours are quiet ones for a tone.
	hushed bool
	tone   widget.Tone
}

func (p *Picture) show(s subject) {
	if s == p.shows {
		return
	}
	if s.place != p.shows.place {
		p.framing = s.place.framing()
	}
	p.shows, p.model = s, s.place.model(s.growth, func(c scene.Colour) scene.Colour {
		if s.hushed {
			return hush(c, s.tone)
		}
		return c
	})
}

// Show puts a place's sky behind the screen, in colours that leave words at its top readable.
// It returns what a camera has to frame, and Draw then draws the land.
func (p *Picture) Show(c *widget.Context, place *Place, growth Growth) Framing {
	p.show(subject{place: place, growth: growth})
	switch sky := place.sky; c.Theme.Tone {
	case widget.Dark:
		c.Scene.Sky = sky
	case widget.Light:
		sky.Top, sky.Middle, sky.Stars = hush(sky.Top, widget.Light), sky.Middle.Mix(widget.White, 0.45), 0
		c.Scene.Sky = sky
	case widget.Contrasting:
	}
	return p.framing
}

// Draw draws the land behind everything, and its life over what has been laid out so far.
func (p *Picture) Draw(c *widget.Context, camera scene.Camera, area scene.Rect) {
	c.Scene.Scenery = scene.Scenery{Camera: camera, Model: p.model}
	if !c.Gentle {
		p.seconds += c.Ambient()
	}
	stage, place := c.Stage(camera, area), p.shows.place
	for i := -1; i < p.shows.growth.Built; i++ {
		swarms := place.land.swarms
		if i >= 0 {
			swarms = place.Pieces[i].swarms
		}
		for j := range swarms {
			swarms[j].draw(stage, p.seconds)
		}
	}
}

// DrawBehind makes a place, as some stars have built it, the quiet backdrop of a screen. The theme of high contrast has none.
func (p *Picture) DrawBehind(c *widget.Context, place *Place, stars int) {
	sky, tone := place.sky, c.Theme.Tone
	if sky == (scene.Sky{}) || tone == widget.Contrasting {
		return
	}
	for _, colour := range [...]*scene.Colour{&sky.Top, &sky.Middle, &sky.Bottom} {
		*colour = hush(*colour, tone)
	}
	sky.Stars, sky.Sun = 0.3*sky.Stars, scene.Colour{} // the sun would stand behind the words
	if c.Scene.Sky = sky; len(place.land.cubes) == 0 {
		return
	}
	p.show(subject{place, Growth{Built: place.Built(stars)}, true, tone})
	// It fills the screen, so that it shows all round a board.
	w, h := c.Bounds.W, c.Bounds.H
	camera := p.framing.Camera(Home, 0, scene.Around(scene.Vec2{w / 2, 0.58 * h}, max(w, h), 2*h))
	camera.Target = p.framing.Centre
	c.Scene.Scenery = scene.Scenery{Camera: camera, Model: p.model}
}

// hush keeps a colour's hue, and presses its lightness into the range on which a theme's text can be read.
func hush(c scene.Colour, tone widget.Tone) scene.Colour {
	parts := scene.Vec3{linear[c.R], linear[c.G], linear[c.B]}
	own := max(parts.Dot(scene.Vec3{0.2126, 0.7152, 0.0722}), 1e-4)
	if tone == widget.Light {
		white := scene.Vec3{1, 1, 1}
		// A dark colour is brightened first, or it would only turn grey.
		parts = parts.Mul(1 / (0.15 + 0.85*max(parts[0], parts[1], parts[2])))
		parts = white.Sub(white.Sub(parts).Mul(1 - lightest))
	} else {
		parts = parts.Mul(min(darkest*(0.25+0.75*own)/own, 1))
	}
	return scene.Colour{R: encoded(parts[0]), G: encoded(parts[1]), B: encoded(parts[2]), A: c.A}
}

// linear is the light of each level of a colour's part.
var linear = func() (table [256]float32) {
	for i := range table {
		table[i] = float32(math.Pow(float64(i)/255, 2.2))
	}
	return table
}()

func encoded(light float32) uint8 {
	level, _ := slices.BinarySearch(linear[:255], light)
	return uint8(level)
}
