package sprite

import (
	"image"

	"tetrad/render/scene"
)

// Subject is what a Picture shows.
type Subject uint8

// The subjects. Those from Outline on are white, to be tinted.
const (
	Brick Subject = iota + 1 // a brick of Drain, fused to the neighbours in Joins
	GemCube
	LineCube // with arrows at Angle
	BombCube
	RainbowCube
	Gem // without its cube
	Stone
	Crate
	Frost
	Snowflake // frost as a goal
	Chain
	Padlock // a chain as a goal
	Moss
	Key
	Exit
	Outline // around a cell, and open toward the neighbours in Joins
	DashedOutline
	Pointer // an arrow that points right
	HollowPointer
	Shard
	Spark
	Beam
	Ripple
)

// Picture describes what is painted on a tile. Each subject uses only the fields that suit it.
type Picture struct {
	Subject Subject
	Colour  scene.Colour
	Mark    int // a colour from 1 to 9, which picks a brick's mark and a gem's cut
	Layers  int // of a crate or of frost
	Angle   int // in degrees
	Joins   Joins
	// Hex fits the picture to a hexagon with a side at the top. It is then HexHeight as high as it is wide.
	Hex bool
}

// HexHeight is the height of a hexagon that is 1 wide from corner to corner.
const HexHeight = 0.8660254

const (
	sheetWidth = 1024
	// A sheet that has grown past mostRows is started afresh.
	mostRows                      = 4096
	smallestSprite, largestSprite = 16, 256
)

// Sprites paints pictures when they are first asked for, and keeps them.
type Sprites struct {
	scene.Sheet
	placed map[sizedPicture]scene.Sprite
	// next is the free place in the latest row of each size, and rows the height in use.
	next map[int]image.Point
	rows int
}

type sizedPicture struct {
	Picture
	size int
}

func newSprites() *Sprites {
	s := &Sprites{placed: map[sizedPicture]scene.Sprite{}, next: map[int]image.Point{}}
	s.Image = image.NewRGBA(image.Rect(0, 0, sheetWidth, smallestSprite))
	return s
}

func (s *Sprites) full() bool { return s.rows > mostRows }

// Sprite returns the place of a picture that looks sharp when it is drawn so many pixels wide.
func (s *Sprites) Sprite(picture Picture, pixels float32) scene.Sprite {
	key := sizedPicture{picture, smallestSprite}
	for float32(key.size) < pixels && key.size < largestSprite {
		key.size *= 2
	}
	sprite, ok := s.placed[key]
	if !ok {
		room := s.reserve(key.size)
		if picture.Hex {
			room.Max.Y = room.Min.Y + int(float64(key.size)*HexHeight+0.5)
		}
		picture.paint(newCanvas(s.Image.SubImage(room).(*image.RGBA)))
		sprite = scene.Sprite{X: uint16(room.Min.X), Y: uint16(room.Min.Y), W: uint16(room.Dx()), H: uint16(room.Dy())}
		s.placed[key], s.Changed = sprite, s.Changed.Union(room)
	}
	return sprite
}

// reserve returns an empty square, and makes the sheet taller if it has none.
func (s *Sprites) reserve(size int) image.Rectangle {
	at := s.next[size]
	if at.X == 0 {
		at.Y, s.rows = s.rows, s.rows+size
	}
	s.next[size] = image.Pt((at.X+size)%sheetWidth, at.Y)
	if height := s.Image.Rect.Dy(); height < s.rows {
		for height < s.rows {
			height *= 2
		}
		taller := image.NewRGBA(image.Rect(0, 0, sheetWidth, height))
		copy(taller.Pix, s.Image.Pix)
		s.Image = taller
	}
	return image.Rect(0, 0, size, size).Add(at)
}

var painters = [...]func(canvas, Picture){
	Brick: paintBrick, GemCube: paintGemCube, LineCube: paintLineCube, BombCube: paintBombCube, RainbowCube: paintRainbowCube,
	Gem: paintLoneGem, Stone: paintStone, Crate: paintCrate, Frost: paintFrost, Snowflake: paintSnowflake,
	Chain: paintChain, Padlock: paintPadlock, Moss: paintMoss, Key: paintKey, Exit: paintExit,
	Outline: paintOutline, DashedOutline: paintOutline, Pointer: paintPointer, HollowPointer: paintPointer,
	Shard: paintShard, Spark: paintSpark, Beam: paintBeam, Ripple: paintRipple,
}

func (p Picture) paint(c canvas) { painters[p.Subject](c, p) }

// body returns the outline of a cube that fills the picture, with corners of a radius.
func (p Picture) body(c canvas, radius float64) figure {
	if p.Hex {
		return hexagon(c.top-c.pixel, 0.7*radius)
	}
	return box(1-c.pixel, 1-c.pixel, radius)
}

// room returns the size of what fits on the picture's cube, where 1 fits a square one.
func (p Picture) room() float64 {
	if p.Hex {
		return 0.84
	}
	return 1
}
