package game_test

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"tetrad/game"
)

func TestARecordIsWrittenInTheLowestFormatThatHoldsIt(t *testing.T) {
	level := &game.Match3Level{Layout: []string{"o o", "o o"}, Collect: []int{0, 12}}
	for name, c := range map[string]struct {
		record game.Record
		format int
	}{
		"a rung":            {game.Record{Players: []game.Player{{Computer: game.Hard, Rung: 6}}}, 1},
		"an opening":        {game.Record{Opening: "swap"}, 2},
		"a handicap":        {game.Record{Players: []game.Player{{}, {Target: 12}}}, 2},
		"a resignation":     {game.Record{Moves: []game.Move{game.Resign}}, 2},
		"one to be redone":  {game.Record{Redo: []game.Move{game.Resign}}, 2},
		"one out of turn":   {game.Record{Opening: "swap", Moves: []game.Move{game.ResignFor(1)}}, 3},
		"a loss on time":    {game.Record{Redo: []game.Move{game.Timeout}}, 3},
		"a puzzle of Align": {game.Record{Challenge: &game.Challenge{Goal: "win", Within: 2, Start: []game.Move{"0,0,0"}}}, 2},
		"a level":           {game.Record{Challenge: &game.Challenge{Stars: []int{10, 20}, Level: level}}, 2},
	} {
		c.record.Game, c.record.Format = "any", c.format%3+1
		read, _, err := game.ReadRecord(name, bytes.NewReader(c.record.JSON()))
		if c.record.Format = c.format; err != nil || !reflect.DeepEqual(read, c.record) {
			t.Errorf("%s: read %+v, %v; want %+v", name, read, err, c.record)
		}
	}
}

func TestAFaultInAChallengeNamesItsPlace(t *testing.T) {
	for challenge, want := range map[string]string{
		`"win"`:               "column 45: challenge must be an object",
		`{"withn": 2}`:        `did you mean "within"?`,
		`{"stars": [1, "2"]}`: "item 2 of stars must be a whole number",
		`{"level": []}`:       "level must be an object",
	} {
		_, err := readRecord(`{"format": 2, "game": "align", "challenge": ` + challenge + `}`)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", challenge, err, want)
		}
	}
}
