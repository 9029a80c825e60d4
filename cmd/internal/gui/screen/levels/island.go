package levels

import (
	"cmp"
	"math"
	"slices"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// roadStep is the distance between the points of the road, in units.
const roadStep = 0.17

// plan is all that an island's shape and scenery follow from.
type plan struct {
	width, height float32
	// unit is the radius of a stop, by which everything is measured.
	unit float32
	// rows is how many times the road crosses the island, from the bottom up.
	rows, chapter, stops int
}

// longPlan returns the plan of an island of a width, whose stops suit a finger.
func longPlan(width float32, chapter, stops int) plan {
	const unit, stopPitch, rowPitch, shores = widget.FingerSize / 2, 3.6, 5.2, 5.4
	rows := max(int(float32(stops)*stopPitch*unit/(width-2*unit)+0.9), 2)
	return plan{width, (float32(rows-1)*rowPitch + shores) * unit, unit, rows, chapter, stops}
}

// island is the ground of a chapter.
type island struct {
	plan
	// corner is where its top left is on the screen.
	corner scene.Vec2
	// road runs from the bottom left to the top right in even steps.
	road []scene.Vec2
	// sights are where the scenery stands, the farthest first.
	sights []scene.Vec2
}

// chapterColours are places in the theme's Pieces. Orange is left to the player's own place.
var chapterColours = [...]int{4, 7, 6, 8, 2, 3, 1}

func chapterColour(c *widget.Context, chapter int) scene.Colour {
	return c.Theme.Pieces[chapterColours[chapter%len(chapterColours)]]
}

func (l *island) colour(c *widget.Context) scene.Colour { return chapterColour(c, l.chapter) }

// placeOf returns the point of the road at which a stop is. Past the last stop it is the road's end.
func (l *island) placeOf(stop int) int {
	return min((2*stop+1)*len(l.road)/(2*l.stops), len(l.road))
}

// moveTo puts the island's top left at a point.
func (l *island) moveTo(corner scene.Vec2) {
	for _, points := range [...][]scene.Vec2{l.road, l.sights} {
		for i := range points {
			points[i] = points[i].Add(corner.Sub(l.corner))
		}
	}
	l.corner = corner
}

// lay works the road and the scenery out, if the plan has changed.
func (l *island) lay(p plan) {
	if l.plan == p {
		return
	}
	*l = island{plan: p}
	area := scene.Rect{W: p.width, H: p.height}
	bed := area.Inset(2.2*l.unit, 2.7*l.unit)
	const fineness = 4000
	for i := range fineness + 1 {
		at := l.wind(bed, float32(i)/fineness)
		if len(l.road) == 0 || at.Sub(l.road[len(l.road)-1]).Len() >= roadStep*l.unit {
			l.road = append(l.road, at)
		}
	}
	l.plant(area.Inset(1.3*l.unit, 1.6*l.unit))
}

// wind returns the point at a share of the way: to and fro across the bed, with round turns and a wave.
func (l *island) wind(bed scene.Rect, share float32) scene.Vec2 {
	const turnShare = 0.3 // of each row but the last
	along := share * (float32(l.rows) - turnShare)
	row, rise := float32(int(along)), bed.H/float32(l.rows-1)
	along -= row
	bulge := min(rise/2, bed.W/6)
	var x, y float32
	if straight := along / (1 - turnShare); straight <= 1 {
		from, to := widget.OneIf(row > 0)*bulge, bed.W-widget.OneIf(int(row) < l.rows-1)*bulge
		waves := 2 + int(2*view.Scatter(l.chapter, int(row)))
		swing := min(l.unit, bed.W/20) * (1 - 2*float32((l.chapter+int(row))%2))
		x, y = widget.Lerp(from, to, straight), row*rise+swing*sin(straight*math.Pi*float32(waves))*sin(straight*math.Pi)
	} else {
		turn := (along - 1 + turnShare) / turnShare * math.Pi
		x, y = bed.W-bulge+bulge*sin(turn), row*rise+rise/2*(1-sin(turn+math.Pi/2))
	}
	if int(row)%2 == 1 {
		x = bed.W - x
	}
	return scene.Vec2{bed.X + x, bed.Bottom() - y}
}

// plant scatters scenery beside the road, clear of it and of each other.
func (l *island) plant(ground scene.Rect) {
	const tries, most = 400, 16
	nearest := func(at scene.Vec2, points []scene.Vec2) float32 {
		distance := float32(math.MaxFloat32)
		for _, point := range points {
			distance = min(distance, point.Sub(at).Len())
		}
		return distance / l.unit
	}
	for try := 0; try < tries && len(l.sights) < most; try++ {
		seed := tries*l.chapter + try
		at := scene.Vec2{ground.X + ground.W*view.Scatter(seed, 0), ground.Y + ground.H*view.Scatter(seed, 1)}
		top := at.Sub(scene.Vec2{0, 0.6 * l.unit})
		if apart := nearest(top, l.road); apart > 2.35 && apart < 3.2 && nearest(at, l.sights) > 3 {
			l.sights = append(l.sights, at)
		}
	}
	slices.SortFunc(l.sights, func(a, b scene.Vec2) int { return cmp.Compare(a[1], b[1]) })
}

// drawLand paints the ground as overlapping discs along the road, twice: first its cliff, and then its top.
func (l *island) drawLand(c *widget.Context) {
	const every = 9
	top := c.Theme.Raised.Mix(l.colour(c), 0.24)
	for layer, colour := range [...]scene.Colour{top.Mix(widget.Black, 0.42), top} {
		drop := scene.Vec2{0, 0.5 * l.unit * float32(1-layer)}
		for i := 0; i < len(l.road)+every-1; i += every {
			radius := l.unit * (1.65 + 0.5*view.Scatter(i, l.chapter))
			c.Disc(l.road[min(i, len(l.road)-1)].Add(drop), radius, colour)
		}
		for _, at := range l.sights {
			c.Fill(scene.Around(at.Add(drop), 3*l.unit, 2.2*l.unit), 1.1*l.unit, colour)
		}
	}
}

// drawScenery stands a tree or a pile of cubes on each sight.
func (l *island) drawScenery(c *widget.Context) {
	for i, at := range l.sights {
		seed := 100*l.chapter + i
		c.Paint(scene.Shape{Rect: scene.Around(at.Add(scene.Vec2{0, 0.2 * l.unit}), 1.7*l.unit, 0.6*l.unit), Radius: 0.3 * l.unit, Blur: 4, Fill: c.Theme.Shadow.Fade(0.5)})
		camera := scene.Camera{Reach: 4, Yaw: 0.5 + 0.5*view.Scatter(seed, 0), Pitch: 0.45, Centre: at, Zoom: 0.66 * l.unit}
		stage := c.Stage(camera, c.Bounds)
		stage.Steady = true
		if i%2 == 0 {
			l.growTree(c, stage, seed)
		} else {
			pileCubes(c, stage, seed)
		}
	}
}

func (l *island) growTree(c *widget.Context, stage *scene.Stage, seed int) {
	height, leaves := 1.2+0.5*view.Scatter(seed, 1), l.colour(c).Mix(c.Theme.Raised, 0.3)
	stage.Links = append(stage.Links, scene.Link{To: scene.Vec3{0, height, 0}, Radius: 0.13, Growth: 1, Colour: c.Theme.Shelf})
	stage.Spheres = append(stage.Spheres,
		scene.Sphere{Centre: scene.Vec3{0, height + 0.3, 0}, Radius: 0.62, Colour: leaves},
		scene.Sphere{Centre: scene.Vec3{-0.5, height - 0.15, 0.3}, Radius: 0.45, Colour: leaves},
		scene.Sphere{Centre: scene.Vec3{0.5, height - 0.2, -0.1}, Radius: 0.42, Colour: leaves},
	)
}

func pileCubes(c *widget.Context, stage *scene.Stage, seed int) {
	places := [...]scene.Vec3{{-0.5, 0.5, 0}, {0.5, 0.5, 0}, {-0.5, 1.5, 0}}
	for i, place := range places[:2+int(2*view.Scatter(seed, 1))] {
		colour := c.Theme.Pieces[1+int(8*view.Scatter(seed, 2+i))].Mix(c.Theme.Raised, 0.25)
		stage.Blocks = append(stage.Blocks, scene.Block{Centre: place, Half: scene.Vec3{0.47, 0.47, 0.47}, Bevel: 0.12, Colour: colour})
	}
}

func sin(angle float32) float32 { return float32(math.Sin(float64(angle))) }
