package catalog

import (
	"tetrad/game"
	"tetrad/lattice"
)

var alignGuide = Guide{
	Pitch: "Make rows of four in three dimensions",
	Sample: func() game.Record {
		return matchOn(4, 4, 4, `0,0,0 3,0,0  1,1,1 3,0,1  2,2,2 3,0,2  3,3,3 3,0,3  0,1,0 2,1,3  0,2,0 1,2,3  0,3,0 0,3,3  2,1,0`)
	},
	Lessons: alignLessons,
}

// matchOn returns a match on a box, after some moves.
func matchOn(width, depth, layers int, played string) game.Record {
	design := lattice.Design{Name: "box", Align: 4, Diagonals: true}
	for i := range width * depth * layers {
		design.Cells = append(design.Cells, lattice.Cell{X: i % width, Y: i / width % depth, Z: i / (width * depth)})
	}
	board, _ := lattice.New(design) // a small box is within every limit
	return game.Record{Game: "align", Lattice: board, Moves: moves(played)}
}

func alignLessons() []Lesson {
	return []Lesson{
		{
			Title: "Four make 3 points",
			Text: "Two players take free spheres in turn. When four of yours stand in a row, a link joins each to the next. " +
				"You score the links, not the spheres: four spheres have three gaps, so they make 3 points.",
			Record: matchOn(5, 3, 1, "0,1,0 1,2,0"),
			Script: []Beat{
				{"1,1,0", "Amber takes a sphere"}, {"3,0,0", "Then Sky takes one"},
				{"2,1,0", "Three in a row is not enough"}, {"4,2,0", "Sky fails to block"},
				{"3,1,0", "+3: four spheres, three links"},
			},
		},
		{
			Title:  "A fifth makes 1",
			Text:   "A longer row keeps the links that it has. A fifth sphere adds one gap, so one link and 1 point.",
			Record: matchOn(5, 3, 1, "0,1,0 1,2,0  1,1,0 3,0,0  2,1,0 4,2,0  3,1,0 0,0,0"),
			Script: []Beat{{"4,1,0", "+1: one more sphere, one more link"}},
		},
		{
			Title:  "Bridge a gap",
			Text:   "A move earns every link that it makes, in all directions at once. Joining two pairs makes a row of five from nothing.",
			Record: matchOn(5, 3, 1, "0,1,0 1,2,0  1,1,0 3,0,0  3,1,0 4,2,0  4,1,0 0,0,0"),
			Script: []Beat{{"2,1,0", "+4: five spheres, four new links"}},
		},
		{
			Title: "Rows cross layers",
			Text: "A row may run along a layer, straight up, or on a slant through all the layers. " +
				"Drag to turn the board, and point at a sphere to see the lines through it.",
			Record: matchOn(4, 4, 4, "0,0,0 3,0,0  1,1,1 3,0,1  2,2,2 3,0,2"),
			Script: []Beat{{"3,3,3", "+3: from corner to corner"}, {"3,0,3", "+3: straight up"}},
		},
		{
			Title: "Block, and win",
			Text: "Take the sphere that your opponent needs. The first to the target wins: 20 points, unless you choose otherwise. " +
				"If nobody can score again, the higher score wins.",
			Record: matchOn(4, 4, 4, "0,0,0 3,0,3  1,1,1 3,0,2  0,3,1 3,0,1"),
			Script: []Beat{{"3,0,0", "Amber spoils Sky's row"}, {"2,2,2", "Sky stops Amber's in good time"}},
		},
	}
}
