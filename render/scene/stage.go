package scene

import "github.com/go-gl/mathgl/mgl32"

// Vec2 is a point on the screen.
type Vec2 = mgl32.Vec2

// Vec3 is a point in the world, whose y is up.
type Vec3 = mgl32.Vec3

// Stage is a 3D picture inside a scene. Its kinds of thing are drawn in the
// order of its fields, each kind in one call.
type Stage struct {
	Camera      Camera
	Clip        Rect
	ShapesBelow int
	// Haze, from 0 to 1, is how much the farthest things fade into the backdrop.
	Haze float32
	// Hex makes every block a hexagonal prism with a corner at the top, and every tile one with a side there.
	Hex bool
	// Faceted draws Blocks, which must then be opaque cubes with no spin, as flat
	// sides with a painted bevel. In software that costs a third as much.
	Faceted bool
	// Steady says that the stage often stays just as it is for many frames. The renderer then keeps a picture of it.
	Steady bool

	// Sprites holds the pictures of Tiles and Overlays.
	Sprites *Sheet

	Plates   []Plate
	Guides   []Stroke // behind everything solid
	Props    []Block  // in the order given
	Blocks   []Block  // sorted by the renderer, which needs them not to overlap much
	Ghosts   []Block  // sorted likewise, and seen through the other blocks
	Tiles    []Tile   // sorted likewise
	Overlays []Tile   // flat, over all blocks and tiles, in the order given
	Spheres  []Sphere
	Links    []Link
	Beams    []Stroke // hidden only by spheres and links in front of them
}

// Sphere is a polished ball.
type Sphere struct {
	Centre Vec3
	Radius float32
	Colour Colour
	Ring   float32 // opacity of a ring mark that faces the eye
	Shine  float32 // light of its own, from 0
}

// Link is a glowing rod from the centre of one sphere toward another's.
type Link struct {
	From, To Vec3
	Radius   float32
	// Joint is the radius of the spheres at From and To, which the rod blends into.
	Joint float32
	// Growth, from 0 to 1, is how much of the way the rod has come.
	Growth float32
	Colour Colour
}

// Block is a bevelled box, or on a hex stage a prism along z.
type Block struct {
	Centre Vec3
	Half   Vec3 // half its size; a prism's Half[0] is the distance to its sides
	Bevel  float32
	Spin   float32 // radians about z; the face picture stays upright
	Shine  float32 // light of its own, from 0; below 0 it is dimmed
	// Face is the cell of Scene.Faces that is printed on it in Ink. Cell 0 is blank.
	Face float32
	// Wrap is 1 to print the face on every side, and 0 for the front only.
	Wrap float32
	// Aslant leaves the face off sides that meet the eye less squarely: it is a cosine.
	Aslant float32
	// Bare, unless zero, is the unit normal of the only side that neighbours
	// leave in view. The rest of the block need not be drawn.
	Bare        Vec3
	Colour, Ink Colour
}

// Tile is a slab that faces along z, with a picture on its front. Its light is
// part of the picture, so in software it costs a fraction of a Block.
type Tile struct {
	Centre Vec3    // of its front
	Half   Vec2    // half the size of its front, which the picture fills
	Spin   float32 // radians about z
	Shine  float32 // light of its own, from 0; below 0 it is dimmed
	// Depth is how far its sides reach back, and Corner their rounding. At 0 there is only the picture.
	Depth, Corner float32
	Sprite        Sprite
	// Tint multiplies the picture, and Side is the colour of the sides.
	Tint, Side Colour
}

// Plate is a flat, unlit, rounded patch: a tray, a well or a soft shadow.
type Plate struct {
	Centre Vec3
	U, V   Vec3 // from the centre to two neighbouring sides, at right angles
	Radius float32
	Blur   float32
	// Hex is 1 for a hexagon whose flat sides are at ±U, and 0 for a rectangle.
	Hex    float32
	Colour Colour
}

// Stroke is a thin line whose width is in screen units.
type Stroke struct {
	From, To Vec3
	Width    float32
	Colour   Colour
}
