package games

import (
	"bytes"
	"testing"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/game"
)

func TestAKeptPuzzleKeepsItsHandicapAndIsProvedAgain(t *testing.T) {
	g, err := Find("align")
	if err != nil {
		t.Fatal(err)
	}
	position := g.Defaults()
	position.Players = []game.Player{{Target: 3}, {Computer: game.Hard}}
	position.Moves = []game.Move{"1,2,2", "0,0,0", "2,2,2", "4,0,1"}
	puzzle, ok := g.MakePuzzle(t.Context(), position)
	if !ok || puzzle.Record.Challenge.Within != 2 {
		t.Fatalf("got %+v, %v", puzzle, ok)
	}
	text, err := challengefile.Pack{Game: g.Name, Challenges: []challengefile.Challenge{puzzle}}.TOML()
	if err != nil {
		t.Fatal(err)
	}
	read, err := challengefile.Read("kept.toml", bytes.NewReader(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	if grade, err := g.Prove(t.Context(), read.Challenges[0]); err != nil || grade != 1 {
		t.Errorf("grade %d, %v, for\n%s", grade, err, text)
	}
}
