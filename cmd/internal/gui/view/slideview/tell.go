package slideview

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
)

func (t *tiles) Notation(c *widget.Context) string {
	var ways []string
	for _, direction := range t.directions {
		ways = append(ways, c.T(directionNames[direction.Move]))
	}
	return view.Sentences(view.Labelled(c, c.T("To slide the tiles, type a direction"), ways...), t.Counting(c))
}

// Recount tells of the merges and of the new tile.
func (t *tiles) Recount(c *widget.Context, before game.State, move game.Move, steps []game.Step) string {
	var merged, spawned []string
	joined := map[int]bool{}
	for _, step := range steps {
		if step.Kind == game.Merged {
			joined[step.To] = true
		}
		if step.Kind != game.Appeared {
			continue
		}
		if tile := cubes.At(c, c.Digits(step.Piece.Value), t.CellName(step.To)); joined[step.To] {
			merged = append(merged, tile)
		} else {
			spawned = append(spawned, tile)
		}
	}
	return view.Sentences(view.Labelled(c, c.T("Played"), t.MoveName(c, before, move)),
		view.Labelled(c, c.T("Merged"), merged...), view.Labelled(c, c.T("New tile"), spawned...))
}

func (t *tiles) Standing(c *widget.Context) string {
	return cubes.Figured(c, "Score", t.state.Scores()[0])
}

func (t *tiles) Strips(c *widget.Context, columns bool) []view.Strip {
	return t.TellStrips(c, columns, func(cell int) string {
		if value := t.state.Piece(cell).Value; value > 0 {
			return c.Digits(value)
		}
		return ""
	})
}

func (t *tiles) Prospects(c *widget.Context) string {
	var ways []string
	for _, move := range t.state.Moves() {
		ways = append(ways, t.MoveName(c, t.state, move))
	}
	return view.Labelled(c, c.T("Legal moves"), ways...)
}
