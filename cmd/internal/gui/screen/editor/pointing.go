package editor

import (
	"tetrad/cmd/internal/gui/screen/editor/sketch"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// aim is a site that the player points at. The zero aim is none.
type aim struct {
	site lattice.Cell
	// found says that there is a site, and live that a click would change it.
	found, live bool
}

// pointing is what the player has singled out, and what a click would do to it.
type pointing struct {
	drag view.Drag
	// onMap is under the pointer on the layer map.
	onMap   aim
	overMap bool
	// tapped is what a finger has chosen on the 3D board. A second tap changes it.
	tapped aim
	// cursor is the keyboard's site; it leads while steering is true, until the mouse moves.
	cursor   lattice.Cell
	steering bool

	// pending is lit up: it is what a click would change, or what a stroke has covered so far.
	pending sketch.Edit
	lines   [][2]lattice.Cell
	planned plan
	// painting is true during a stroke, which has come as far as brush.
	painting bool
	brush    scene.Vec2
	// spotlit is the number of lines whose spheres the histogram points out, plus one; 0 is none.
	spotlit int
}

// plan is everything that pending and lines follow from.
type plan struct {
	aim
	reach    sketch.Reach
	symmetry lattice.Symmetry
	board    *lattice.Lattice
}

// pick returns the sphere or ghost under the pointer. Only those that the tool can change
// attract a near miss. The stage's spheres are the board's and then the ghosts, in order.
func (e *editor) pick(ray scene.Ray, stage *scene.Stage) aim {
	spheres := e.sketch.Len()
	i, found := ray.PickSphere(stage.Spheres, 0)
	if !found {
		first := 0
		if e.showsGhosts() {
			first = spheres
		}
		i, found = ray.PickSphere(stage.Spheres[first:], view.TargetReach)
		i += first
	}
	switch {
	case !found:
		return aim{}
	case i < spheres:
		return aim{e.sketch.Outline().Cell(i), true, !e.tool.adds()}
	default:
		return aim{e.sketch.Ghosts()[i-spheres], true, true}
	}
}

// point follows the pointer and the keys on the 3D board, and reports whether they ask for the pending edit.
func (e *editor) point(c *widget.Context, touch widget.Touch, stage *scene.Stage) bool {
	confirmed := e.steer(c, touch, stage.Camera)
	target := e.onMap
	switch {
	case e.painting:
		return false
	case e.steering:
		target = aim{e.cursor, true, true}
	case c.ByFinger() && !e.overMap:
		return e.followFinger(c, stage)
	case touch.Hovered && !e.drag.Active:
		target = e.pick(stage.Camera.Ray(c.Pointer), stage)
	}
	e.plan(target)
	if e.drag.Clicked {
		c.Focus(view.BoardID)
		if target.live {
			e.cursor, e.heldCamera = target.site, true
		}
	}
	return confirmed || e.drag.Clicked
}

// followFinger lets a first tap show what hovering shows, and reports whether a second has confirmed it.
func (e *editor) followFinger(c *widget.Context, stage *scene.Stage) (confirmed bool) {
	if e.drag.Clicked {
		target := e.pick(stage.Camera.Ray(c.Pointer), stage)
		chosen, _ := stage.Camera.Project(e.place(e.tapped.site))
		if confirmed = e.tapped.live && (target == e.tapped || chosen.Sub(c.Pointer).Len() < widget.FingerWobble); !confirmed {
			e.tapped = target
		}
		if e.tapped.found {
			e.cursor = e.tapped.site
		}
	}
	e.plan(e.tapped)
	return confirmed
}

// steer walks the keyboard's cursor, and reports whether the player confirmed its site.
func (e *editor) steer(c *widget.Context, touch widget.Touch, camera scene.Camera) bool {
	if c.Event.Kind == widget.PointerMoved || c.Event.Kind == widget.ButtonDown || !touch.Focused {
		e.steering = false
	}
	if !touch.Focused || c.Event.Kind != widget.KeyDown {
		return false
	}
	if e.steering && c.Pressed(widget.Escape) {
		e.steering = false
		return false
	}
	at, onCanvas := e.canvas.Lattice.Index(e.cursor)
	if !onCanvas {
		at = e.canvas.Middle()
	}
	// A key pressed while the cursor is hidden only shows it, so that nothing unseen is changed.
	confirmed, shown := c.Confirmed(), e.steering
	if confirmed || e.canvas.Walk(c, &at, camera) {
		e.cursor, e.steering = e.canvas.Lattice.Cell(at), true
		e.release()
		e.layers.Reveal(at)
		c.UseKeyboard()
	}
	return confirmed && shown
}

// plan works out what a click on a target would change, unless that is known already.
func (e *editor) plan(target aim) {
	next := plan{target, e.tool.reach(), e.sketch.Symmetry(), e.sketch.Outline()}
	if next == e.planned {
		return
	}
	e.planned, e.lines, e.pending = next, nil, sketch.Edit{Adds: !e.sketch.Has(target.site)}
	if target.found {
		e.lines = e.sketch.Lines(target.site)
	}
	if target.live {
		e.sketch.Touch(&e.pending, target.site, next.reach)
	}
}

// pendingInk is amber for what would come and red for what would go.
func (e *editor) pendingInk(t *widget.Theme) scene.Colour {
	if e.pending.Adds {
		return t.Accent
	}
	return t.Danger
}
