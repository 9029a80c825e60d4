package match3_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"tetrad/game"
	"tetrad/game/match3"
	"tetrad/lattice"
)

// level returns a level of nine colours, so that refills seldom make runs, with a score that is out of reach.
func level(layout ...string) game.Record {
	rules := &game.Match3Level{Layout: layout}
	if strings.Contains(strings.Join(layout, " "), "k") {
		rules.Clear = []string{"keys"}
	}
	return game.Record{Game: "match3", Colours: 9, Seed: 1, Challenge: &game.Challenge{Within: 5, Points: 100_000, Level: rules}}
}

// fits reports whether rows are as wanted, where ? stands for any plain cube.
func fits(rows, want []string) bool {
	return slices.EqualFunc(strings.Fields(strings.Join(rows, " ")), strings.Fields(strings.Join(want, " ")), func(got, want string) bool {
		return got == want || want[0] == '?' && got[0] >= '1' && got[0] <= '9' && got[1:] == want[1:]
	})
}

func TestObstacles(t *testing.T) {
	for _, c := range []struct {
		name, before string
		move         game.Move
		after        string
		points       int
	}{
		{"a run thaws one layer under it", "1* 1** 2 1* / 3 4* 5 6 / 7 8 7 8", "2,2 3,2", "? ?* ? 2* / 3 4* 5 6 / 7 8 7 8", 90},
		{"a run hits each crate beside it once", "1 1 2 1 / c1* c3 5 c1 / 7 8 7 8", "2,2 3,2", "? ? ? 2 / ?* c2 5 c1 / 7 8 7 8", 90},
		{"a chained cube is freed and stays", "1 1c* 2 1 / 3 4 5 6 / 7 8 7 8", "2,2 3,2", "? 1* ? 2 / 3 4 5 6 / 7 8 7 8", 50},
		{"a blast crosses holes and stones", "1x 1 2 1 - s c2 5bc 6* / 3 4 5 6 - 4 5 6 7 / 7 8 7 8 - 8 7 8 9", "2,2 3,2", "? ? ? ? - s c1 5b ? / 3 4 5 6 - 4 5 6 7 / 7 8 7 8 - 8 7 8 9", 140},
		{"a rainbow's cubes hit beside them", "1r 2 3 2 / 4 5 6 c1 / 7 8 7 8", "0,2 1,2", "? ? 3 ? / 4 5 6 ? / 7 8 7 8", 60},
		{"cubes fall past a hole", "3 4 5 6 / - - - - / 1 1 2 1", "2,0 3,0", "? ? ? 6 / - - - - / 3 4 5 2", 30},
		{"a cube slides under a stone", "3 s - 6 / 1 1 2 1 / 7 8 7 8", "2,1 3,1", "? s - 6 / ? ? ? 2 / 7 8 7 8", 30},
		{"a sealed cell stays empty", "s s s 6 / 1 1 2 1 / 7 8 7 8", "2,1 3,1", "s s s ? / . . 6 2 / 7 8 7 8", 30},
		{"a key leaves at the bottom", "3 4 5 k / k 7 8 9 / 1 1 2 1", "2,0 3,0", "? ? ? k / ? 4 5 9 / 3 7 8 2", 330},
		{"a key is swapped like a cube", "1 1 k 1 / 3 4 5 6 / 7 8 7 8", "2,2 3,2", "? ? ? k / 3 4 5 6 / 7 8 7 8", 30},
		{"moss that is left alone spreads", "1 1 2 1 / 3 4 5 s / 7 8 7 m", "2,2 3,2", "? ? ? 2 / 3 4 5 s / 7 8 m m", 30},
		{"moss that is cut does not", "1 1 2 1 / m 4 5 s / 7 8 7 m", "2,2 3,2", "? ? ? 2 / ? 4 5 s / 7 8 7 m", 60},
	} {
		// A second board beside the first keeps a swap in hand, so that nothing is reshuffled.
		widen := func(text string) []string {
			rows := strings.Split(text, " / ")
			for i, more := range []string{" - s s s s", " - s s s s", " - 9 9 8 9"} {
				rows[i] += more
			}
			return rows
		}
		s, _ := start(t, level(widen(c.before)...))
		s, _ = play(t, s, c.move)
		if got := s.Rows(); !fits(got, widen(c.after)) || s.Scores()[0] != c.points {
			t.Errorf("%s: got %q and %d points, want %q and %d", c.name, got, s.Scores()[0], c.after, c.points)
		}
	}
}

func TestWhatCannotBeSwapped(t *testing.T) {
	s, _ := start(t, level("1 1 2c 1 2r k", "3 3 c1 3 - 5", "4 4 5 4 6 7"))
	for move, want := range map[game.Move]string{
		"2,2 3,2": "without chains", "2,1 3,1": "without chains", "4,2 4,1": "without chains", "4,2 5,2": "no run",
	} {
		if _, _, err := s.Play(move); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", move, err, want)
		}
	}
}

func TestAWinSpendsSpareMovesAndSpecialsForStars(t *testing.T) {
	record := level("1 1 2 1 5", "3 4 5 6 4", "7 8 7 8 9b")
	record.Challenge.Points, record.Challenge.Level.Collect = 0, []int{3}
	s, _ := start(t, record)
	won, steps := play(t, s, "2,2 3,2")
	finale := steps[slices.IndexFunc(steps, func(step game.Step) bool { return step.Kind == game.Finale }):]
	spent := slices.DeleteFunc(slices.Clone(finale), func(step game.Step) bool { return step.Kind != game.Spent })
	standing := slices.ContainsFunc(cubesOf(won), func(p game.Piece) bool { return p.Power != game.Plain })
	score := won.Scores()[0]
	if len(spent) != 4 || standing || game.Points(finale) != score-30 || score < 830 || !slices.Equal(won.Waves(), []int{3}) {
		t.Fatalf("%d moves were spent for %d points, and left %+v", len(spent), game.Points(finale), won.Rows())
	}
	for want, stars := range map[int][]int{1: {score + 1, score + 2}, 2: {score, score + 1}, 3: {score - 1, score}} {
		record.Challenge.Stars = stars
		s, _ = start(t, record)
		won, _ = play(t, s, "2,2 3,2")
		if progress, _ := won.Progress(); progress.Stars != want || won.Outcome() != (game.Outcome{Ending: game.GoalMet, Won: true}) {
			t.Errorf("%d points with stars at %v: got %+v, want %d stars", score, stars, progress, want)
		}
	}
}

func TestTheLastMoveWinsOnlyIfEveryGoalIsMet(t *testing.T) {
	for points, want := range map[int]game.Ending{30: game.GoalMet, 31: game.GoalFailed} {
		record := level("1 1 2 1", "3 4 5 6", "7 8 7 8")
		record.Challenge.Within, record.Challenge.Points, record.Challenge.Level.Collect = 1, points, []int{3}
		s, _ := start(t, record)
		if s, _ = play(t, s, "2,2 3,2"); s.Outcome().Ending != want || s.Moves() != nil {
			t.Errorf("with %d points to reach: got %+v, want ending %d", points, s.Outcome(), want)
		}
	}
}

func TestTheSeedChangesTheRefillsButNotTheOpening(t *testing.T) {
	record := level(slices.Repeat([]string{"? ? ?* ? ? ?"}, 6)...)
	a, _ := start(t, record)
	b, _ := start(t, record.Redealt(2))
	if !slices.Equal(cubesOf(a), cubesOf(b)) || !strings.Contains(record.Challenge.Level.Layout[0], "?") {
		t.Fatalf("%q opens as %q and as %q", record.Challenge.Level.Layout, a.Rows(), b.Rows())
	}
	move := a.Moves()[0]
	a, _ = play(t, a, move)
	if b, _ = play(t, b, move); slices.Equal(cubesOf(a), cubesOf(b)) {
		t.Errorf("both seeds lead to %q", a.Rows())
	}
}

func TestABadLayoutNamesItsPlaceAndCause(t *testing.T) {
	for layout, want := range map[string]string{
		"? ? ? / ? c4 ? / ? ? ?":             `board row 2: column 2: unknown mark "c4"`,
		"? ? ? / ? ? ? / * ? ?":              `board row 3: column 1: unknown mark "*"`,
		"? ? ? / ? ? ? / ? ? ?***":           "board row 3: column 3: \"?***\" has 3 layers of frost; the limit is 2",
		"? ? s* / ? ? ? / ? ? ?":             "board row 1: column 3: \"s*\" has frost under a hole or a stone",
		"? ? ? / ? ? / ? ? ?":                "board row 2: it has 2 cells, but should have 3",
		"??? / ??? / ???":                    "need spaces between them",
		"? ? ? / ? ? ?":                      "no cubic board of 3x2",
		"? ? ? / ? ? ? / ? k ?":              "board row 3: the key at 1,0 is at the bottom already",
		"? ? ? / ? . ? / ? ? ?":              "board row 2: a cube would fall into the empty cell at 1,1",
		"? s ? / ? . ? / ? ? ?":              "board row 2: a cube would fall into the empty cell at 1,1",
		"? ? ? / 2 2 2 / ? ? ?":              "board row 2: the cube at 0,1 stands in a run",
		"? ? ? / ? ?z ? / ? ? ?":             `board row 2: "?z" clears a third axis`,
		"? - ? / - ? - / ? - ?":              "no swap",
		"- - - / - - - / - - -":              "no swap",
		strings.Repeat("? ? ? / ", 20) + "?": "to 20x20",
	} {
		if _, _, err := match3.Start(level(strings.Split(layout, " / ")...)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", layout, err, want)
		}
	}
}

func TestBadGoalsNameTheirCause(t *testing.T) {
	for want, spoil := range map[string]func(*game.Record){
		`needs a "level"`:        func(r *game.Record) { r.Challenge.Level = nil },
		"has no layout":          func(r *game.Record) { r.Challenge.Level.Layout = nil },
		"1 to 200 moves":         func(r *game.Record) { r.Challenge.Within = 0 },
		"takes no goal":          func(r *game.Record) { r.Challenge.Goal = "win" },
		"has no goal":            func(r *game.Record) { r.Challenge.Points = 0 },
		"from 0 to 1,000,000":    func(r *game.Record) { r.Challenge.Level.Bombs = -1 },
		"the lower one first":    func(r *game.Record) { r.Challenge.Stars = []int{9, 5} },
		`did you mean "crates"?`: func(r *game.Record) { r.Challenge.Level.Clear = []string{"crate"} },
		"the layout has none":    func(r *game.Record) { r.Challenge.Level.Clear = []string{"Moss"} },
		`does not name "keys"`:   func(r *game.Record) { r.Challenge.Level.Layout[0] = "? k ? ?" },
		"asks for colour 4":      func(r *game.Record) { r.Colours, r.Challenge.Level.Collect = 3, []int{0, 0, 0, 5} },
		"has 10 numbers":         func(r *game.Record) { r.Challenge.Level.Collect = make([]int, 10) },
		"has colour 7":           func(r *game.Record) { r.Colours, r.Challenge.Level.Layout[0] = 5, "? 7 ? ?" },
		"from 3 to 9 colours":    func(r *game.Record) { r.Colours = 2 },
		`has no option "board"`:  func(r *game.Record) { r.Board = []string{"1 1 2 1"} },
	} {
		record := level("? ? ? ?", "? ? ? ?", "? ? ? ?")
		spoil(&record)
		if _, _, err := match3.Start(record); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestASwapHasOneSpelling(t *testing.T) {
	record := game.Record{Game: "match3", Board: []string{"3 4 5 6", "1 1 2 1"}}
	for move, legal := range map[game.Move]bool{
		"3,0 2,0": true, " 2 , 0  3,0 ": true, "3 0 2 0": true,
		"2 0 3,0": false, "2 0,3 0": false, "2 0": false, "2 0 3 0 1": false,
	} {
		record.Moves = []game.Move{move}
		session, err := game.Open(match3.Start, record)
		if (err == nil) != legal || legal && session.Record().Moves[0] != "2,0 3,0" {
			t.Errorf("%q: got %v", move, err)
		}
	}
}

func FuzzLayout(f *testing.F) {
	f.Add("? k ? ?\n?c c2 ?* m\n? s ?b -\n? ? ? ?", false)
	f.Add("c1 c1 c1 c1\n. .* . .\n? ?zc 1r ?\n? ? ? ?", true)
	f.Fuzz(func(t *testing.T, layout string, hex bool) {
		record := level(strings.Split(layout, "\n")...)
		if hex {
			record.Mesh = lattice.Hex
		}
		state, _, err := match3.Start(record)
		if err != nil {
			return
		}
		for s := state.(*match3.State); !s.Over(); {
			checkAtRest(t, s)
			s = checkLevelMove(t, s, s.Moves()[0], map[game.StepKind]int{})
		}
	})
}

func TestEachGoalIsATask(t *testing.T) {
	record := level("? k ? ? ?", "?** ?* ? ?c ?", "c3 ? ? ? m", "c1 ? ? ? ?")
	goals := record.Challenge.Level
	goals.Collect, goals.Lines, goals.Bombs, goals.Rainbows = []int{0, 7}, 6, 5, 4
	goals.Clear = []string{"keys", "Moss", "chains", "crates", "frost"}
	s, _ := start(t, record)
	want := game.Progress{Status: game.Undecided, MovesLeft: 5, Tasks: []game.Task{
		{Kind: match3.TaskPoints, Need: 100_000}, {Kind: match3.TaskColour, Colour: 2, Need: 7},
		{Kind: match3.TaskLines, Need: 6}, {Kind: match3.TaskBombs, Need: 5}, {Kind: match3.TaskRainbows, Need: 4},
		{Kind: match3.TaskFrost, Need: 3}, {Kind: match3.TaskCrates, Need: 2}, {Kind: match3.TaskChains, Need: 1},
		{Kind: match3.TaskMoss, Need: 1}, {Kind: match3.TaskKeys, Need: 1},
	}}
	if got, _ := s.Progress(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
