package view

import (
	"tetrad/cmd/internal/gui/widget"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// On larger boards, guide lines and plates would only be a fog.
const mostGuides, mostPlatedCells = 400, 600

// layerTints keep clear of the players' amber and sky. Neighbours differ in lightness as well as hue.
var layerTints = [...]scene.Colour{scene.RGB(0x8f7bff), scene.RGB(0x4fd6b0), scene.RGB(0xe56fb5), scene.RGB(0xaebfe0)}

// LayerTint returns the colour of a layer, counted from 0, on its plate and on the map.
func LayerTint(layer int) scene.Colour { return layerTints[layer%len(layerTints)] }

// Stage adds a stage with the stack's shadow and the faint guides that show its layers.
// Each guide is as strong as the share that shown returns for a cell on it.
func (s *Stack) Stage(c *widget.Context, camera scene.Camera, area scene.Rect, shown func(cell int) float32) *scene.Stage {
	stage := c.Stage(camera, area)
	stage.Haze = 0.42
	stage.Plates = append(stage.Plates, Shadow(c, camera, s.floor*s.stretch*(1-s.alone)-0.4, s.radius*0.68))
	for _, guide := range s.guides {
		stage.Guides = append(stage.Guides, scene.Stroke{
			From: s.Place(guide[0]), To: s.Place(guide[1]), Width: 1,
			Colour: c.Theme.Guide.Fade(0.3 * shown(guide[0])),
		})
	}
	return stage
}

// AddPlates lays a plate under each layer, in the colour that tint returns for it. A plate is made
// of tiles, so it has the layer's own outline and holes. The plates take the place of the
// shadow, which would hardly show under them and costs as much to draw in software.
func (s *Stack) AddPlates(stage *scene.Stage, tint func(layer int) scene.Colour) {
	if len(s.places) > mostPlatedCells {
		return
	}
	stage.Plates = stage.Plates[:0]
	square := s.Lattice.Mesh() == lattice.Cubic
	for first := 0; first < len(s.places); {
		// Squares side by side are one tile.
		last := first
		for square && last+1 < len(s.places) && s.Lattice.Cell(last+1).Sub(s.Lattice.Cell(last)) == (lattice.Cell{X: 1}) {
			last++
		}
		if colour := tint(s.Layer(first)); colour.A > 0 {
			stage.Plates = append(stage.Plates, scene.Plate{
				Centre: s.Place(first).Add(s.Place(last)).Mul(0.5), Hex: widget.OneIf(!square), Colour: colour,
				U: scene.Vec3{float32(last-first+1) / 2, 0, 0}, V: scene.Vec3{0, 0, 0.5},
			})
		}
		first = last + 1
	}
}

// Shadow returns a soft round shadow on the floor at a height. It fades when seen from the side or below.
func Shadow(c *widget.Context, camera scene.Camera, height, radius float32) scene.Plate {
	return scene.Plate{
		Centre: scene.Vec3{0, height, 0}, U: scene.Vec3{radius, 0, 0}, V: scene.Vec3{0, 0, radius},
		Radius: radius, Blur: radius * 0.45, Colour: c.Theme.Shadow.Fade(widget.Clamp(camera.Pitch*4+0.2) * 0.7),
	}
}

func (s *Stack) findGuides() {
	var outermost [][2]int
	for _, step := range s.Lattice.Mesh().Directions(false) {
		if step.Z != 0 {
			continue
		}
		rows := s.Lattice.Rows(step)
		layer := func(row int) int { return s.Lattice.Cell(rows[row][0]).Z }
		for i, row := range rows {
			if len(row) == 1 {
				continue
			}
			ends := [2]int{row[0], row[len(row)-1]}
			s.guides = append(s.guides, ends)
			if i == 0 || i == len(rows)-1 || layer(i-1) != layer(i) || layer(i+1) != layer(i) {
				outermost = append(outermost, ends)
			}
		}
	}
	if len(s.guides) > mostGuides {
		s.guides = outermost
	}
}
