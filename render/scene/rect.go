package scene

// Rect is a rectangle on the screen. The Cut methods lay a screen out by
// slicing pieces off what is left of it.
type Rect struct{ X, Y, W, H float32 }

// Around returns the rectangle of a size whose middle is a point.
func Around(centre Vec2, w, h float32) Rect { return Rect{centre[0] - w/2, centre[1] - h/2, w, h} }

// Centre returns the middle point.
func (r Rect) Centre() Vec2 { return Vec2{r.X + r.W/2, r.Y + r.H/2} }

// Right returns the x of the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom returns the y of the lower edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Contains reports whether a point is inside.
func (r Rect) Contains(p Vec2) bool {
	return p[0] >= r.X && p[0] < r.Right() && p[1] >= r.Y && p[1] < r.Bottom()
}

// Inset moves the sides inward by x, and the top and bottom by y.
func (r Rect) Inset(x, y float32) Rect {
	return Rect{r.X + x, r.Y + y, atLeast(r.W-2*x, 0), atLeast(r.H-2*y, 0)}
}

// Shift moves the rectangle.
func (r Rect) Shift(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Intersect returns what two rectangles share, which may have no area.
func (r Rect) Intersect(o Rect) Rect {
	x, y := atLeast(r.X, o.X), atLeast(r.Y, o.Y)
	return Rect{x, y, atLeast(atMost(r.Right(), o.Right())-x, 0), atLeast(atMost(r.Bottom(), o.Bottom())-y, 0)}
}

// CutTop removes a strip from the top and returns it.
func (r *Rect) CutTop(h float32) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h, max(r.H-h, 0)
	return strip
}

// CutBottom removes a strip from the bottom and returns it.
func (r *Rect) CutBottom(h float32) Rect {
	r.H = max(r.H-h, 0)
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft removes a strip from the left and returns it.
func (r *Rect) CutLeft(w float32) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w, max(r.W-w, 0)
	return strip
}

// CutRight removes a strip from the right and returns it.
func (r *Rect) CutRight(w float32) Rect {
	r.W = max(r.W-w, 0)
	return Rect{r.Right(), r.Y, w, r.H}
}

// Column returns the i-th of n equal columns with gaps between them.
func (r Rect) Column(i, n int, gap float32) Rect {
	w := (r.W - gap*float32(n-1)) / float32(n)
	return Rect{r.X + float32(i)*(w+gap), r.Y, w, r.H}
}

// Row returns the i-th of n equal rows with gaps between them.
func (r Rect) Row(i, n int, gap float32) Rect {
	h := (r.H - gap*float32(n-1)) / float32(n)
	return Rect{r.X, r.Y + float32(i)*(h+gap), r.W, h}
}

// atLeast and atMost stand for max and min in what runs for every shape: in WebAssembly those are slow calls.
func atLeast(x, least float32) float32 {
	if x < least {
		return least
	}
	return x
}

func atMost(x, most float32) float32 {
	if x > most {
		return most
	}
	return x
}
