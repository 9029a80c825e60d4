package table_test

import (
	"slices"
	"testing"

	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

func TestAFinishedGameNeverChanges(t *testing.T) {
	s := sit(t, newFiles(t), read(t, bricks))
	s.play("1,0", "0,0")
	finished := s.Session().Setup().ID
	wantKept := func(doing string, games int) {
		t.Helper()
		history := s.files.History()
		i := slices.IndexFunc(history, func(e store.Entry) bool { return e.ID == finished })
		if len(history) != games || i < 0 || !history[i].Over || history[i].Scores[0] != 1002 {
			t.Fatalf("after %s the history is %+v", doing, history)
		}
	}
	s.Undo()
	s.Undo()
	s.enter(s.Replace(s.Rematch(9)))
	wantKept("undo and another game", 1)

	s.enter(s.Restore())
	if s.play("0,0"); s.Session().Setup().ID == finished {
		t.Error("playing on from the middle kept the finished game's ID")
	}
	s.enter(s.Replace(s.Rematch(9)))
	wantKept("playing on", 2)
}

func TestAHintedEndLeavesTheUnaidedBest(t *testing.T) {
	s := sit(t, newFiles(t), read(t, bricks))
	s.play("0,0", "0,0")
	unaided := s.Score()
	s.Undo()
	s.Undo()
	s.hint()
	s.play("1,0", "0,0")
	if s.enter(s.Replace(s.Retry(0))); s.Best() != unaided || len(s.files.Results("drain")) != 2 {
		t.Errorf("the best is %d, want %d, among %+v", s.Best(), unaided, s.files.Results("drain"))
	}
}

func TestADealStaysHintedHoweverItIsStartedAgain(t *testing.T) {
	s := sit(t, newFiles(t), read(t, tiles))
	s.hint()
	if s.enter(s.Replace(s.Retry(0))); !s.Session().Setup().UsedHint {
		t.Error("Restart forgot the hint")
	}
	if s.enter(s.Replace(s.Rematch(8))); s.Session().Setup().UsedHint {
		t.Error("another deal counts as hinted")
	}
	if !sit(t, s.files, read(t, tiles)).Session().Setup().UsedHint {
		t.Error("opening the deal anew forgot the hint")
	}
}

func TestANewGameKeepsTheBestOfAnUnfinishedOne(t *testing.T) {
	s := sit(t, newFiles(t), read(t, `"game": "2048", "seed": 7`))
	for s.Score() == 0 {
		s.play(s.Session().State().Moves()[0])
	}
	unaided := s.Score()
	s.hint()
	for s.Score() == unaided {
		s.play(s.Session().State().Moves()[0])
	}
	if s.enter(s.Replace(s.Rematch(8))); s.Best() != unaided {
		t.Errorf("the best is %d, want %d", s.Best(), unaided)
	}
	for s.Score() <= unaided {
		s.play(s.Session().State().Moves()[0])
	}
	higher := s.Score()
	if s.enter(s.Replace(s.Rematch(9))); s.Best() != higher {
		t.Errorf("the best is %d, want %d", s.Best(), higher)
	}
}

func TestALossToTheComputerIsThePersonsResult(t *testing.T) {
	s := sit(t, newFiles(t), read(t, cube+`, "players": [{"computer": "hard"}, {}], "moves": `+three))
	s.until("the end", s.Over)
	result := s.files.Results("align")[0]
	if result.Won || s.Outcome().Won || result.Score() != 0 || result.Opponent != game.Hard {
		t.Errorf("the result is %+v", result)
	}
}

func TestARecordOpenedTwiceIsOneGameAndSetsNoneBack(t *testing.T) {
	files, record := newFiles(t), read(t, tiles+`, "moves": ["RIGHT"]`)
	games := func() int {
		sit(t, files, read(t, tiles)) // sends the current game to the history
		return len(files.History())
	}
	sit(t, files, record)
	s := sit(t, files, record)
	if s.play("up"); games() != 1 {
		t.Fatalf("the history is %+v", files.History())
	}
	sit(t, files, s.Session().Record()) // as when it is copied and pasted
	sit(t, files, record)
	sit(t, files, record)
	if games() != 2 || !slices.ContainsFunc(files.History(), func(e store.Entry) bool { return e.Moves == 2 }) {
		t.Errorf("the history is %+v", files.History())
	}
}

func TestLookingAtAGameRecordsNoResult(t *testing.T) {
	files := newFiles(t)
	s := sit(t, files, read(t, bricks+`, "moves": ["1,0", "0,0"]`))
	s.Undo()
	s.Redo()
	s.Leave()
	sit(t, files, read(t, tiles+`, "moves": ["right"]`)).Leave()
	if n := len(files.Results("drain")) + len(files.Results("2048")); n > 0 {
		t.Errorf("%d results were recorded", n)
	}
}

func TestEachAttemptAtALevelHasItsOwnRefillsOnTheSameBoard(t *testing.T) {
	s := sit(t, nil, challenge.Builtin().Of("match3")[0].Challenges[0].Record)
	first := s.Session().Setup()
	s.hint()
	s.enter(s.Replace(s.Retry(4)))
	if next := s.Session().Setup(); next.Seed != 4 || next.UsedHint || !slices.Equal(next.Board, first.Board) {
		t.Errorf("the next attempt is %+v", next)
	}
}
