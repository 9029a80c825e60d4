package game_test

import (
	"fmt"
	"log"
	"strings"

	"tetrad/game"
	"tetrad/game/align"
)

// A session checks a record's moves, plays on from the last, and takes moves back.
func Example() {
	record, _, err := game.ReadRecord("match.json", strings.NewReader(`{
		"format": 1, "game": "align", "lattice": "cube-4",
		"moves": ["0,0,0", "0,1,0", "1,0,0", "1,1,0", "2,0,0", "2,1,0"]}`))
	if err != nil {
		log.Fatal(err)
	}
	session, err := game.Open(align.Start, record)
	if err != nil {
		log.Fatal(err)
	}
	steps, err := session.Play("3,0,0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("earned", game.Points(steps), "for scores of", session.State().Scores())
	session.Undo()
	fmt.Println("back to", session.State().Scores(), "with", session.Record().Redo, "to redo")
	// Output:
	// earned 3 for scores of [3 0]
	// back to [0 0] with [3,0,0] to redo
}
