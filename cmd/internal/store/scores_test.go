package store

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tetrad/game"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

func result(n int, board string, score int) Result {
	return Result{ID: strconv.Itoa(n), Game: "count", Board: Board{Lattice: board}, Scores: []int{score}, When: noon.Add(time.Duration(n) * time.Minute)}
}

func TestAGameCountsOnceWithItsBetterResult(t *testing.T) {
	first, worse, better := result(1, "small", -10), result(1, "small", -50), result(1, "small", 5)
	worse.UsedUndo, better.UsedUndo = true, true
	s := openEmpty(t)
	for _, step := range []struct{ added, kept Result }{{first, first}, {worse, first}, {better, better}, {first, better}} {
		s.AddResult(step.added)
		equal(t, "from memory", s.Results("count"), []Result{step.kept})
		s = reopen(t, s)
	}
	equal(t, "from disk", s.Results("count"), []Result{better})
	equal(t, "another game's", s.Results("drain"), nil)
}

func TestStatisticsByBoard(t *testing.T) {
	s := openEmpty(t)
	for n, score := range []int{4, 9, 1, 9, 2, 3, 5, 6, 7, 8, 0, 12} {
		r := result(n, "small", score)
		r.Won = score > 8
		s.AddResult(r)
	}
	s.AddResult(result(20, "large", -4))
	boards := ByBoard(s.Results("count"))
	equal(t, "boards", len(boards), 2)
	equal(t, "the board played last", boards[0].Top, []Result{result(20, "large", -4)})
	var top []string
	for _, r := range boards[1].Top {
		top = append(top, r.ID)
	}
	equal(t, "top ten", strings.Join(top, " "), "11 1 3 9 8 7 6 0 5 4")
	best := boards[1].Top[0]
	equal(t, "the latest is first", slices.IsSortedFunc(boards[1].Latest, func(a, b Result) int { return b.When.Compare(a.When) }), true)
	boards[1].Top, boards[1].Latest = nil, nil
	equal(t, "the other board", boards[1], Statistics{Board: Board{Lattice: "small"}, BestUnaided: &best, Played: 12, Wins: 3, Best: 12, Mean: 5.5, Rungs: map[int]Tally{}})
}

func TestDamagedAndNewerLinesCostNoOtherScore(t *testing.T) {
	s := openEmpty(t)
	path, accented := pathOf(s, "scores.jsonl"), result(1, "côté", 1)
	text := string(marshal(accented)) + "\x00\x00\x00\n" + `{"format":2,"id":7}` + "\n" + `{"format":1,"id":"torn","board":"c` + "\xc3"
	put(t, path, text)
	s.AddResult(result(2, "small", 2))
	s = reopen(t, s)
	equal(t, "results", s.Results("count"), []Result{result(2, "small", 2), accented})
	equal(t, "notices", told(s), []Notice{{Kind: NewerLines, File: path}, {Kind: DamagedLines, File: path, Count: 2, Line: 2}})
	equal(t, "the old lines are kept", strings.HasPrefix(contents(t, path), text), true)

	s = reopen(t, s)
	s.Results("count")
	oneNotice(t, s, NewerLines) // the damage is told only once
}

func TestScoresSavedFromAnEditorCanBeAddedTo(t *testing.T) {
	line := strings.TrimSpace(string(marshal(result(1, "côté", 1))))
	for name, text := range map[string]string{"BOM and CRLF": "\ufeff" + line + "\r\n\r\n", "no line end": line, "UTF-16": asUTF16(t, line+"\r\n")} {
		s := openEmpty(t)
		put(t, pathOf(s, "scores.jsonl"), text)
		equal(t, name, s.Results("count"), []Result{result(1, "côté", 1)})
		s.AddResult(result(2, "small", 2))
		s = reopen(t, s)
		equal(t, name, s.Results("count"), []Result{result(2, "small", 2), result(1, "côté", 1)})
		noNotice(t, s)
	}
}

// Whatever a file holds, its results can be summed up and written again, and a line added to it is read.
func FuzzScores(f *testing.F) {
	f.Add([]byte(contents(f, "testdata/v1/scores.jsonl")))
	f.Add([]byte(asUTF16(f, string(marshal(result(1, "small", 1))))))
	f.Add([]byte(`{"format":1,"id":"a","scores":[],"when":"2026-03-01T12:00:00+24:00"}` + "\n{\"format\":2}\n{"))
	f.Add([]byte(`{"format":1,"id":"a","game":"count","scores":[1],"seat":-7,"opponent":"max","board":"size=0x0"}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		s := openEmpty(t)
		put(t, pathOf(s, s.scores.name), string(data))
		before := s.Results("count")
		ByBoard(before)
		for _, r := range before {
			again, err := unmarshal[Result](marshal(r))
			must(t, err)
			equal(t, "board", again.Board, r.Board)
		}
		added := result(1, "small", 1)
		added.ID, added.Game = NewID(), NewID()
		s.AddResult(added)
		equal(t, "the added row", reopen(t, s).Results(added.Game), []Result{added})
	})
}

func TestAnUnaidedBestIsNeverDisplaced(t *testing.T) {
	s := openEmpty(t)
	s.AddResult(result(1, "small", 1116))
	for n := 1; n <= topCount+1; n++ {
		aided := result(n, "small", 1128)
		aided.UsedHint = true
		s.AddResult(aided)
	}
	s = reopen(t, s)
	best, _ := s.BestUnaided("count", Board{Lattice: "small"})
	table := ByBoard(s.Results("count"))[0]
	equal(t, "best unaided, best, games and last place", []int{best, table.Best, table.Played, table.Top[topCount-1].Score()},
		[]int{1116, 1128, topCount + 1, 1116})
}

func TestTheLadderCountsMatchesFromThePlayersSeat(t *testing.T) {
	s := openEmpty(t)
	for _, winner := range []int{2, 2, 1, 0} {
		s.AddResult(Result{Game: "align", Winner: winner, Seating: Seating{Seat: 2, Opponent: game.Easy, Rung: 3}})
	}
	s.AddResult(Result{Game: "align", Winner: 2, Watched: true, Seating: Seating{Seat: 2, Opponent: game.Max, Rung: 8}})
	equal(t, "ladder", reopen(t, s).Ladder(), map[int]Tally{3: {Won: 2, Drawn: 1, Lost: 1}})
}
