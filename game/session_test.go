package game_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"tetrad/game"
)

// spelling is a tiny game whose state is every move so far: "a" earns 1, "b" earns 2 and "end" ends it.
type spelling struct {
	text  string
	score int
	plays *int // counts calls of Play
}

func (s spelling) Play(move game.Move) (game.State, []game.Step, error) {
	*s.plays++
	points := slices.Index([]game.Move{"end", "a", "b"}, move)
	switch {
	case s.Over():
		return nil, nil, game.ErrOver
	case points < 0:
		return nil, nil, errors.New("no such letter")
	}
	steps := []game.Step{{Kind: game.Scored, To: len(s.text), Points: points}}
	return spelling{s.text + string(move), s.score + points, s.plays}, steps, nil
}

func (s spelling) Moves() []game.Move {
	if s.Over() {
		return nil
	}
	return []game.Move{"a", "b", "end"}
}

func (s spelling) Over() bool                    { return strings.HasSuffix(s.text, "end") }
func (s spelling) Scores() []int                 { return []int{s.score} }
func (s spelling) Turn() int                     { return 0 }
func (spelling) Outcome() game.Outcome           { return game.Outcome{} }
func (spelling) Progress() (game.Progress, bool) { return game.Progress{}, false }
func (spelling) Spell(move game.Move) game.Move  { return move }

func startSpelling(r game.Record) (game.State, game.Record, error) {
	if r.Colours < 0 {
		return nil, r, errors.New("bad set-up")
	}
	r.Game = "spelling"
	return spelling{plays: new(int)}, r, nil
}

func open(t *testing.T, record game.Record) *game.Session {
	t.Helper()
	s, err := game.Open(startSpelling, record)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func play(t *testing.T, s *game.Session, move game.Move) {
	t.Helper()
	if _, err := s.Play(move); err != nil {
		t.Fatal(err)
	}
}

// checkSession compares a session with playing its moves from the start.
func checkSession(t *testing.T, s *game.Session, moves []game.Move, played int) {
	t.Helper()
	var state game.State = spelling{plays: new(int)}
	var steps []game.Step
	points := []int{}
	for _, move := range moves[:played] {
		state, steps, _ = state.Play(move)
		points = append(points, steps[0].Points)
	}
	got, want := s.State().(spelling), state.(spelling)
	if got.text != want.text || got.score != want.score || !slices.Equal(s.Points(), points) || !slices.Equal(s.LastSteps(), steps) {
		t.Fatalf("after %d moves: %+v by %v, want %+v by %v", played, got, s.LastSteps(), want, steps)
	}
	record := s.Record()
	if s.Played() != played || s.Len() != len(moves) || !slices.Equal(record.Moves, moves[:played]) || !slices.Equal(record.Redo, moves[played:]) {
		t.Fatalf("moves %v and redo %v, want %d of %v", record.Moves, record.Redo, played, moves)
	}
}

func TestSessionMatchesAReplayFromTheStart(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	s := open(t, game.Record{})
	var moves []game.Move
	played, longest := 0, 0
	for range 3000 {
		switch random.IntN(12) {
		case 0, 1:
			if s.Undo() != (played > 0) {
				t.Fatalf("wrong answer to undo after %d moves", played)
			}
			played = max(played-1, 0)
		case 2, 3:
			if s.Redo() != (played < len(moves)) {
				t.Fatalf("wrong answer to redo after %d of %d moves", played, len(moves))
			}
			played = min(played+1, len(moves))
		case 4:
			n := random.IntN(3*len(moves)+5) - 2
			s.Seek(n)
			played = min(max(n, 0), len(moves))
		case 5:
			s = open(t, s.Record())
		default:
			move := []game.Move{"a", "b"}[random.IntN(2)]
			play(t, s, move)
			moves = append(moves[:played], move)
			played++
		}
		checkSession(t, s, moves, played)
		longest = max(longest, played)
	}
	if longest < 65 {
		t.Errorf("the longest game, of %d moves, did not pass two checkpoints", longest)
	}
}

func TestSeekBetweenAnyTwoPositions(t *testing.T) {
	moves := slices.Repeat([]game.Move{"a", "b", "b"}, 23)
	s := open(t, game.Record{Moves: moves})
	for from := range len(moves) + 1 {
		for to := range len(moves) + 1 {
			s.Seek(from)
			s.Seek(to)
			checkSession(t, s, moves, to)
		}
	}
	if s.Setup().UsedUndo {
		t.Error("seeking counted as undo")
	}
}

func TestUndoDoesNotReplayALongGame(t *testing.T) {
	s := open(t, game.Record{Moves: slices.Repeat([]game.Move{"a"}, 1000)})
	plays := s.State().(spelling).plays
	for range 100 {
		*plays = 0
		if s.Undo(); *plays > 32 {
			t.Fatalf("one undo replayed %d moves", *plays)
		}
	}
}

func TestUndoWorksAfterTheEnd(t *testing.T) {
	s := open(t, game.Record{Moves: []game.Move{"a", "end"}})
	if _, err := s.Play("a"); !errors.Is(err, game.ErrOver) || !s.Over() {
		t.Fatalf("after the end: %v, %+v", err, s.State())
	}
	if !s.Undo() || s.Over() || !s.Record().UsedUndo {
		t.Errorf("after undo: %+v", s.Record())
	}
}

func TestAnIllegalMoveChangesNothing(t *testing.T) {
	s := open(t, game.Record{Moves: []game.Move{"a"}, Redo: []game.Move{"b"}})
	if _, err := s.Play("z"); err == nil {
		t.Error("the move was accepted")
	}
	checkSession(t, s, []game.Move{"a", "b"}, 1)
}

func TestOpenNamesTheFault(t *testing.T) {
	for want, record := range map[string]game.Record{
		`bad set-up`:                     {Colours: -1},
		`move 2, "\x1b": no such letter`: {Moves: []game.Move{"a", "\x1b"}},
		`move 2, "a": the game is over`:  {Moves: []game.Move{"end"}, Redo: []game.Move{"a"}},
	} {
		if _, err := game.Open(startSpelling, record); fmt.Sprint(err) != want {
			t.Errorf("error = %v, want %s", err, want)
		}
	}
}

func TestARecordOutlivesLaterPlay(t *testing.T) {
	s := open(t, game.Record{Moves: []game.Move{"a"}, Redo: []game.Move{"a"}})
	record := s.Record()
	s.Undo()
	s.MarkHinted()
	play(t, s, "b")
	play(t, s, "b")
	want := game.Record{Format: game.Format, Game: "spelling", Moves: []game.Move{"a"}, Redo: []game.Move{"a"}}
	if !reflect.DeepEqual(record, want) || !s.Record().UsedHint {
		t.Errorf("record = %+v, then %+v", record, s.Record())
	}
}

func TestTheClock(t *testing.T) {
	s := open(t, game.Record{TimeLimit: 10, Elapsed: 1, Moves: []game.Move{"a", "end"}})
	expect := func(when string, elapsed float64, over bool) {
		t.Helper()
		if got := s.Record().Elapsed; got != elapsed || s.Over() != over {
			t.Errorf("%s: elapsed %v and over %v, want %v and %v", when, got, s.Over(), elapsed, over)
		}
	}
	s.Tick(time.Second)
	expect("after the end", 1, true)
	s.Undo()
	s.Tick(1500 * time.Millisecond)
	s.Undo()
	expect("undo gives no time back", 2.5, false)
	play(t, s, "b")
	s.Tick(time.Hour)
	expect("time is up", 10, true)
	if _, err := s.Play("a"); err == nil || !s.Over() {
		t.Error("a move is legal after time is up")
	}
	s = open(t, s.Record())
	expect("opened again", 10, true)
	s = open(t, game.Record{})
	s.Tick(time.Hour)
	expect("with no limit", 0, false)
}
