package editor

import (
	"math"

	"tetrad/cmd/internal/gui/screen/editor/sketch"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/lattice"
	"tetrad/render/scene"
)

const (
	ghostRadius = 0.07
	// mostRings bounds the rings around a pending edit; a larger one shows by its colour alone.
	mostRings = 12
	// mostGhosts bounds the ghosts drawn at once. A board with more shows those of the cursor's layer.
	mostGhosts = lattice.MaxCells / 2
)

// views are the 3D board and its layer map. After a click neither moves to fit the new
// board until the pointer has left it, so that the next click lands where the player aims.
type views struct {
	stack *view.Stack
	orbit view.Orbit
	// solo shows only the cursor's layer.
	solo bool
	// bounds is the board's room, wanted what the camera makes for, and framed what it has reached.
	bounds, wanted, framed sketch.Bounds
	rim                    [32]scene.Vec3

	// canvas holds the sites of the map, which the cursor walks; mapped is the board that it was made for.
	canvas *view.Stack
	mapped *lattice.Lattice
	layers *view.LayerMap
	// layerWidth is the room in which a layer is easy to paint on.
	layerWidth float32

	// heldCamera and heldMap keep each view still while the pointer is on it.
	heldCamera, heldMap bool
}

// resetViews sets the views up for a new sketch.
func (e *editor) resetViews() {
	stack, bounds := view.NewStack(e.sketch.Outline()), e.sketch.Bounds()
	perspective := e.stack == nil || e.orbit.Perspective
	e.views = views{stack: stack, orbit: view.Orbit{Home: stack.Home(), Perspective: perspective}, bounds: bounds, framed: bounds}
	e.pointing = pointing{cursor: stack.Lattice.Cell(stack.Middle())}
	e.remap()
}

// release lets the camera and the map follow the board again.
func (v *views) release() { v.heldCamera, v.heldMap = false, false }

func (e *editor) restack() {
	e.stack.SetLattice(e.sketch.Outline())
	e.bounds, e.painting = e.sketch.Bounds(), false
}

func (e *editor) frameBoard(c *widget.Context, touch widget.Touch, area scene.Rect) {
	e.drag.Track(c, touch)
	e.orbit.Steer(c, touch, e.drag, area)
	stage := e.drawBoard(c, e.camera(c, area), area)
	if e.heldCamera {
		_, near := stage.Camera.Ray(c.Pointer).PickSphere(stage.Spheres, 1)
		e.heldCamera = near && touch.Hovered && !e.drag.Active
	}
	e.layers.Follow(c, stage.Camera)
	asked := e.point(c, touch, stage)
	e.drawMarks(c, stage, area)
	if !e.steering {
		c.FocusRing(touch, area.Inset(3, 3), widget.Corner)
	}
	if asked {
		e.apply(e.pending)
	}
}

// camera frames a cylinder around the board and its ghosts.
func (e *editor) camera(c *widget.Context, area scene.Rect) scene.Camera {
	const headroom, elbowRoom = 0.8, 1
	if !e.heldCamera {
		e.wanted = e.bounds
	}
	for axis := range e.framed.Centre {
		glide(c, &e.framed.Centre[axis], e.wanted.Centre[axis])
	}
	glide(c, &e.framed.Half[2], e.wanted.Half[2])
	glide(c, &e.framed.Radius, e.wanted.Radius)

	hull, top := e.stack.Hull(c), e.framed.Centre
	top[2] += e.framed.Half[2] + headroom
	target := e.stack.Locate(e.framed.Centre)
	height := e.stack.Locate(top)[1] - target[1]
	for i := range e.rim {
		sin, cos := math.Sincos(2 * math.Pi * float64(i/2) / float64(len(e.rim)/2))
		radius := e.framed.Radius + elbowRoom
		e.rim[i] = scene.Vec3{float32(radius * cos), height * float32(1-2*(i%2)), float32(radius * sin)}
	}
	hull.Points = e.rim[:]
	camera := e.orbit.Camera(c, hull, area)
	camera.Target = target
	// A board may outgrow a camera that is held.
	camera.Reach += float32(max(e.bounds.Radius-e.framed.Radius, e.bounds.Half[2]-e.framed.Half[2], 0))
	return camera
}

func glide(c *widget.Context, value *float64, target float64) {
	behind := float32(*value - target)
	c.Glide(&behind, 0, 1e-3)
	*value = target + float64(behind)
}

func (e *editor) showsGhosts() bool { return e.tool.adds() || e.sketch.Len() == 0 }

// shown is 1 for a site that can be seen, and otherwise 0.
func (e *editor) shown(site lattice.Cell) float32 {
	return widget.OneIf(!e.solo || site.Z == e.cursor.Z)
}

func (e *editor) place(site lattice.Cell) scene.Vec3 {
	return e.stack.Locate(e.stack.Lattice.Mesh().Position(site))
}

// drawBoard adds the stage with the spheres and then, if the tool adds, the ghosts.
func (e *editor) drawBoard(c *widget.Context, camera scene.Camera, area scene.Rect) *scene.Stage {
	board := e.stack.Lattice
	stage := e.stack.Stage(c, camera, area.Inset(-widget.Gap, -widget.Gap), func(cell int) float32 { return e.shown(board.Cell(cell)) })
	stage.Haze = haze
	looks := newPalette(c.Theme, e.sketch.Figures())
	for cell := range e.sketch.Len() {
		lines := len(board.Crossings(cell))
		sphere := looks[lines]
		sphere.Centre = e.stack.Place(cell)
		sphere.Radius *= e.shown(board.Cell(cell))
		if e.spotlit != 0 && e.spotlit != lines+1 {
			sphere.Radius *= 0.3
		}
		stage.Spheres = append(stage.Spheres, sphere)
	}
	if e.showsGhosts() {
		e.drawGhosts(c, stage)
	}
	return stage
}

// drawGhosts fades those behind the board, which would otherwise fog it.
func (e *editor) drawGhosts(c *widget.Context, stage *scene.Stage) {
	crowded := len(e.sketch.Ghosts()) > mostGhosts
	toEye := stage.Camera.Rotation().Row(2).Mul(1 / stage.Camera.Reach)
	for _, site := range e.sketch.Ghosts() {
		place := e.place(site)
		near := widget.Clamp(0.5 + place.Sub(stage.Camera.Target).Dot(toEye))
		radius := ghostRadius * widget.Lerp(0.7, 1.1, near) * e.shown(site) * widget.OneIf(!crowded || site.Z == e.cursor.Z)
		stage.Spheres = append(stage.Spheres, scene.Sphere{Centre: place, Radius: radius, Colour: c.Theme.Bead.Fade(widget.Lerp(0.25, 0.7, near))})
	}
}

// drawMarks adds the axis of symmetry, the pending edit, and the lines through the site pointed at.
func (e *editor) drawMarks(c *widget.Context, stage *scene.Stage, area scene.Rect) {
	if e.sketch.Symmetry() != lattice.NoSymmetry {
		low, high := e.sketch.Centre(), e.sketch.Centre()
		low[2], high[2] = e.bounds.Centre[2]-e.bounds.Half[2]-0.9, e.bounds.Centre[2]+e.bounds.Half[2]+0.9
		stage.Beams = append(stage.Beams, scene.Stroke{From: e.stack.Locate(low), To: e.stack.Locate(high), Width: 1.5, Colour: c.Theme.Accent.Fade(0.6)})
	}
	for _, line := range e.lines {
		stage.Beams = append(stage.Beams, scene.Stroke{From: e.place(line[0]), To: e.place(line[1]), Width: 2, Colour: c.Theme.Text.Fade(0.7)})
	}
	ink := e.pendingInk(c.Theme)
	for site := range e.pending.Sites {
		lit := scene.Sphere{Centre: e.place(site), Radius: sphereRadius, Colour: c.Theme.Heat(0, mostLines).Fade(0.7), Shine: 0.25}
		if e.pending.Adds {
			lit.Colour = c.Theme.Primary.Fade(0.85)
			stage.Spheres = append(stage.Spheres, lit)
		} else if cell, ok := e.stack.Lattice.Index(site); ok {
			stage.Spheres[cell] = lit
		}
		if len(e.pending.Sites) <= mostRings {
			ring(c, stage.Camera, area, lit.Centre, 2, ink)
		}
	}
	if e.planned.found && !e.painting {
		e.drawLabel(c, stage.Camera, area)
	}
}

func ring(c *widget.Context, camera scene.Camera, area scene.Rect, place scene.Vec3, width float32, colour scene.Colour) {
	if at, zoom := camera.Project(place); area.Contains(at) {
		c.Ring(at, max((sphereRadius+0.08)*zoom, 5), width, colour)
	}
}

// drawLabel says how many lines the site pointed at is on, and how many spheres a click would add or remove.
func (e *editor) drawLabel(c *widget.Context, camera scene.Camera, area scene.Rect) {
	label, place := c.N("{n} line", "{n} lines", len(e.lines)), e.place(e.planned.site)
	switch n := len(e.pending.Sites); {
	case n > 1 && e.pending.Adds:
		label = c.T("Add {count}", i18n.Int("count", n))
	case n > 1:
		label = c.N("{n} line · Remove {count}", "{n} lines · Remove {count}", len(e.lines), i18n.Int("count", n))
	}
	if e.planned.live {
		ring(c, camera, area, place, 3, c.Theme.Text)
	}
	if at, zoom := camera.Project(place); area.Contains(at) {
		c.Chip(scene.Vec2{at[0], at[1] - sphereRadius*zoom - 26}, label, c.Theme.Text)
	}
}
