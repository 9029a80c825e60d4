package match3view

import (
	"slices"

	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
)

var legend = []view.Thing{
	{Key: "line", Picture: sprite.Picture{Subject: sprite.LineCube, Mark: 2}, Name: "legend|Line", Text: "Four in a row make one. In a run, it clears the way that it points."},
	{Key: "bomb", Picture: sprite.Picture{Subject: sprite.BombCube, Mark: 1}, Name: "legend|Bomb", Text: "An L or a T makes one. In a run, it clears all around it."},
	{Key: "rainbow", Picture: sprite.Picture{Subject: sprite.RainbowCube, Mark: 3}, Name: "legend|Rainbow", Text: "Five in a row make one. Swap it with a cube to clear that colour."},
	{Key: "frost", Picture: sprite.Picture{Subject: sprite.Snowflake}, Name: "legend|Frost", Text: "It thaws by a layer each time that a cube goes from its cell."},
	{Key: "crate", Picture: sprite.Picture{Subject: sprite.Crate, Layers: 1}, Name: "legend|Crate", Text: "A run beside it, or a blast, breaks one layer."},
	{Key: "key", Picture: sprite.Picture{Subject: sprite.Key}, Name: "legend|Key", Text: "Clear the cubes under it, and it falls out at the bottom."},
	{Key: "chain", Picture: sprite.Picture{Subject: sprite.Padlock}, Name: "legend|Chain", Text: "Its cube cannot move. A run through it breaks the chain."},
	{Key: "moss", Picture: sprite.Picture{Subject: sprite.Moss}, Name: "legend|Moss", Text: "A run beside it cuts it back. After a move that cuts none, it spreads."},
	{Key: "stone", Picture: sprite.Picture{Subject: sprite.Stone}, Name: "legend|Stone", Text: "It never moves or breaks. Cubes slide around it."},
}

func (t *tray) Legend() []view.Thing { return legend }

func (t *tray) Goals(c *widget.Context, items []view.Item) []view.Item {
	for i := 0; t.level != nil && i < len(t.level.goals); i++ {
		g := &t.level.goals[i]
		items = append(items, view.Item{Picture: goalPicture(c, g.Task), Title: c.Number(g.Need), Text: c.T(goalHeadings[g.Kind])})
	}
	return items
}

// Introduce marks the swap that does most to an obstacle, or else the obstacles themselves.
func (t *tray) Introduce(thing view.Thing) (marks view.Marks, present bool) {
	var cells []int
	for cell := range t.Len() {
		if t.holds(cell, thing.Picture.Subject) {
			cells = append(cells, cell)
		}
	}
	if cells == nil {
		return marks, false
	}
	most := 0
	for _, move := range t.state.Moves() {
		_, steps, _ := t.state.Play(move) // it is legal
		hits := 0
		for _, step := range steps {
			// Later waves depend on the cubes to come, which a player cannot know.
			hits += int(widget.OneIf(step.Wave <= 1 && affects(step, cells)))
		}
		if hits > most {
			most, marks.Suggested = hits, move
		}
	}
	if most == 0 {
		marks.Reasons = []game.Reason{{Groups: [][]int{cells}}}
	}
	return marks, true
}

// holds reports whether a cell has the obstacle that a subject of the legend stands for.
func (t *tray) holds(cell int, subject sprite.Subject) bool {
	switch piece := t.state.Piece(cell); subject {
	case sprite.Snowflake:
		return t.state.Frost(cell) > 0
	case sprite.Padlock:
		return piece.Chained
	default:
		return piece.Kind != game.Cube && int(piece.Kind) < len(obstacles) && obstacles[piece.Kind].subject == subject
	}
}

func affects(step game.Step, cells []int) bool {
	switch step.Kind {
	case game.Thawed, game.Cracked, game.Unchained:
		return slices.Contains(cells, step.To)
	case game.Went, game.Fell:
		return step.Piece.Kind != game.Cube && slices.Contains(cells, step.From)
	default:
		return false
	}
}
