package table_test

import (
	"errors"
	"os/exec"
	"strings"
	"testing"
	"time"

	"tetrad/cmd/internal/play/table"
	"tetrad/game"
)

func TestTheTableDrawsNothing(t *testing.T) {
	deps, err := exec.Command("go", "list", "-deps", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, drawing := range []string{"internal/ui", "internal/view", "tetrad/render"} {
		if strings.Contains(string(deps), drawing) {
			t.Errorf("the table depends on %s", drawing)
		}
	}
}

func TestTheComputerRepliesAndUndoTakesBackBothMoves(t *testing.T) {
	s := sit(t, nil, read(t, cube+`, "players": [{}, {"computer": "easy"}]`))
	if s.play("0,0,0"); !errors.Is(s.Play("1,0,0"), table.ErrNotYourTurn) {
		t.Error("the person moved for the computer")
	}
	s.until("the reply", s.Playable)
	s.Undo()
	s.wantMoves()
	if s.Redo(); len(s.Moves()) != 2 {
		t.Errorf("redo brought back %q", s.Moves())
	}
}

func TestTheComputerWaitsForAnAnimationAndUnderADialog(t *testing.T) {
	script := func(game.State, int) game.Move { return "3,3,3" }
	s := sit(t, nil, read(t, cube), table.Seat{}, table.Seat{Kind: table.Scripted, Script: script})
	s.play("0,0,0")
	s.Update(table.Moment{Now: s.now})
	later := s.now.Add(time.Minute)
	s.Update(table.Moment{Now: later, Animating: true})
	s.Update(table.Moment{Now: later, Held: true})
	s.wantMoves("0,0,0")
	s.Update(table.Moment{Now: later})
	s.wantMoves("0,0,0", "3,3,3")
}

func TestAPersonElsewhereMovesOnlyTheirOwnSeatAndNobodyGetsHelp(t *testing.T) {
	s := sit(t, nil, read(t, cube+`, "players": [{}, {"elsewhere": true}]`))
	if s.play("0,0,0"); s.Play("1,0,0") == nil || s.Follow(game.Record{Moves: []game.Move{"0,0,0", "0,0,0"}}) == nil {
		t.Error("a move for the friend, or on a taken sphere, was let through")
	}
	if err := s.Follow(game.Record{Moves: []game.Move{"0,0,0", "1,1,1"}}); err != nil || s.CanUndo() || s.CanHint() || s.CanWatch() {
		t.Errorf("after the friend's move: %v; undo %t, hint %t, watch %t", err, s.CanUndo(), s.CanHint(), s.CanWatch())
	}
	if err := s.Follow(game.Record{Moves: []game.Move{"0,0,0", "2,2,2", "3,3,3"}, UsedUndo: true}); err != nil || !s.Session().Setup().UsedUndo {
		t.Errorf("following an agreed undo and two more moves: %v, %+v", err, s.Session().Record())
	}
	s.wantMoves("0,0,0", "2,2,2", "3,3,3")
}

func TestTwoComputersPlayToTheEndAndCountNoWin(t *testing.T) {
	s := sit(t, newFiles(t), read(t, cube+`, "players": [{"computer": "normal"}, {"computer": "easy"}]`))
	s.until("the end", s.Over)
	if results := s.files.Results("align"); len(results) != 1 || results[0].Won || !results[0].Watched {
		t.Errorf("the results are %+v", results)
	}
}

func TestOneUndoTakesBackAllThatTheComputerPlayed(t *testing.T) {
	s := sit(t, newFiles(t), read(t, bricks))
	s.SetWatching(true)
	s.until("the end", s.Over)
	if result := s.files.Results("drain")[0]; !result.Watched || result.Won {
		t.Errorf("the result is %+v", result)
	}
	s.Undo()
	s.wantMoves()
}

func TestTheClockRunsOnlyWhileThePlayerCanPlay(t *testing.T) {
	s := sit(t, newFiles(t), read(t, `"game": "match3", "seed": 1, "mode": "timed", "time_limit": 30`))
	tenSeconds := func(away bool) {
		s.Update(table.Moment{Now: s.now, Away: away})
		s.now = s.now.Add(10 * time.Second)
		s.Update(table.Moment{Now: s.now, Away: away})
	}
	tenSeconds(false)
	tenSeconds(true)
	s.SetPaused(true)
	if tenSeconds(false); s.TimeLeft() != 20*time.Second || s.Playable() {
		t.Fatalf("%v is left; playable while paused: %t", s.TimeLeft(), s.Playable())
	}
	s.SetPaused(false)
	s.play(s.Session().State().Moves()[0])
	s.until("the end", s.Over)
	if s.Outcome().Ending != game.TimeUp || s.CanUndo() || len(s.files.Results("match3")) != 1 {
		t.Errorf("the game ends %+v, with the results %+v", s.Outcome(), s.files.Results("match3"))
	}
}

func TestAWrongMoveInAPuzzleIsRefutedAndCountsAsAFailure(t *testing.T) {
	// Amber wins with 3,0,0. Sky has no row to make, and can only block.
	const puzzle = cube + `, "challenge": {"id": "p", "goal": "win", "within": 2, "start": ["0,0,0", "0,1,3", "1,0,0", "2,3,1", "2,0,0", "3,2,3"]}`
	s := sit(t, newFiles(t), read(t, puzzle))
	s.play("1,3,2")
	s.until("the refutation", s.Over)
	if !s.Refuted() || len(s.Moves()) != 2 || s.files.Progress()["p"].Failures != 1 {
		t.Fatalf("after %q: refuted %t, progress %+v", s.Moves(), s.Refuted(), s.files.Progress())
	}
	s.Undo()
	s.play("3,0,0")
	if progress := s.files.Progress()["p"]; progress.Stars != game.MaxStars || len(s.files.Results("align")) > 0 {
		t.Errorf("the progress is %+v, and the scores hold %v", progress, s.files.Results("align"))
	}
}

func TestAPassWithHintsEarnsOneStarEvenAfterStartingAgain(t *testing.T) {
	s := sit(t, newFiles(t), read(t, cube+`, "challenge": {"id": "p", "goal": "win", "within": 1, "start": `+three+`}`))
	s.hint()
	s.enter(s.Replace(s.Retry(5)))
	if s.play("3,0,0"); s.files.Progress()["p"].Stars != 1 {
		t.Errorf("the progress is %+v", s.files.Progress())
	}
}

func TestStarsAreMeasuredAgainstTheSolversPar(t *testing.T) {
	for moves, wantStars := range map[string]int{`["1,0", "0,0"]`: 3, `["0,0", "0,0"]`: 0} {
		s := sit(t, nil, read(t, bricks+`, "moves": `+moves))
		s.Par()
		<-s.woken
		if par, stars, ok := s.Par(); !ok || par != 1002 || stars != wantStars {
			t.Errorf("%s earns %d stars against a par of %d (%t)", moves, stars, par, ok)
		}
	}
}
