package scene

// Sky is a backdrop that changes colour from top to bottom. The zero Sky is none.
type Sky struct {
	// SunAt is the sun's place, in shares of the screen's width and height.
	SunAt Vec2
	// Stars, from 0 to 1, is how brightly stars show near the top.
	Stars                    float32
	Top, Middle, Bottom, Sun Colour
}

// Scenery is a model that is part of the backdrop, so that it costs nothing until it or its camera changes.
type Scenery struct {
	// Camera must be orthographic.
	Camera Camera
	Model  *Model
}

// Model is the outside of some unit cubes on a grid. It must not change once it has been drawn.
type Model struct{ Sides []Side }

// Side is one side of a unit cube, with its light painted on. One that can be seen through has a firm outline.
type Side struct {
	Cube, Normal Vec3
	// Corners are the colours at -u-v, +u-v, -u+v and +u+v, where u and v are Normal's parts moved on by one place and by two.
	Corners [4]Colour
}
