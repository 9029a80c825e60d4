package circle

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tetrad/cmd/internal/play/circle/circletest"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
	"tetrad/game"
)

// today is a Wednesday.
var today = time.Date(2027, 2, 3, 12, 0, 0, 0, time.UTC)

// honestPlays returns what a player would send after one game of each kind, by kind and game.
func honestPlays(t testing.TB) (map[string]Play, []claim) {
	files := store.Open(storage.NewMemory(), nil)
	for _, name := range games.Names() {
		circletest.Daily(t, files, name, today, 1)
	}
	circletest.Daily(t, files, "match3", today, 2)
	circletest.Daily(t, files, "match3", today.AddDate(0, 0, -10), 1) // before last week
	circletest.Level(t, files, 2)
	circletest.Match(t, files, store.Open(storage.NewMemory(), nil))
	plays, all := map[string]Play{}, claims(files, today)
	for _, c := range all {
		plays[string(c.Kind)+" "+c.Game], _ = c.play(files)
	}
	return plays, all
}

func TestWhatIsClaimedReplaysToTheSameAndIsThenNotSentAgain(t *testing.T) {
	plays, all := honestPlays(t)
	view := View{You: 1}
	for _, p := range plays {
		checked, err := Replay(p, today, 125)
		if err != nil || (checked.Code != "") != (p.Kind == Daily) {
			t.Errorf("%v: %+v, %v", p.Subject, checked, err)
		}
		view.Results = append(view.Results, Result{1, checked.Subject, checked.Score})
	}
	if len(all) != 6 || strings.Contains(string(plays["match align"].Setup), "Amber") {
		t.Errorf("the claims are %v, and the match is %s", all, plays["match align"].Setup)
	}
	for _, c := range all {
		if got := view.Ranking(c.Subject); len(got) != 1 || got[0].Compare(c.Score) != 0 {
			t.Errorf("%+v replays to %+v", c, got)
		}
	}
	if again := view.lacks(all); len(again) > 0 {
		t.Errorf("these would be sent again: %v", again)
	}
}

func TestAFalsePlayIsRefused(t *testing.T) {
	plays, _ := honestPlays(t)
	for _, c := range []struct {
		play, fault string
		alter       func(*Play)
	}{
		{"daily drain", "not over", func(p *Play) { p.Moves = p.Moves[:3] }},
		{"daily match3", "move ", func(p *Play) { p.Name = "2027-02-02" }},
		{"daily 2048", "last 15 days", func(p *Play) { p.Name = "2027-02-05" }},
		{"daily 2048", "last 15 days", func(p *Play) { p.Name = "2027-01-10" }},
		{"daily 2048", "no game", func(p *Play) { p.Game = "Drain" }},
		{"daily align", "resigns", func(p *Play) { p.Moves = []game.Move{p.Moves[0], "resign"} }},
		{"daily align", "resigns", func(p *Play) { p.Moves = []game.Move{p.Moves[0], " Resign "} }},
		{"level match3", "move ", func(p *Play) { p.Name = "match3-200" }},
		{"level match3", "no level", func(p *Play) { p.Game, p.Name = "align", "align-forks-1" }},
		{"match align", "not that of the match", func(p *Play) { p.Name = "another" }},
		{"match align", "seat", func(p *Play) { p.Seat = 3 }},
		{"match align", "no kind", func(p *Play) { p.Kind = "" }},
	} {
		p := plays[c.play]
		c.alter(&p)
		if _, err := Replay(p, today, 125); err == nil || !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%s: %v, want %q", c.play, err, c.fault)
		}
	}
	if _, err := Replay(plays["match align"], today, 124); err == nil {
		t.Error("a board past the limit is replayed")
	}
}

func TestAMatchCountsOnlyIfBothAgree(t *testing.T) {
	v := View{You: 1, Members: []Member{{ID: 1}, {ID: 2}}}
	var results []Result
	for i, pair := range [][2]Score{
		{{Seat: 1, Winner: 1}, {Seat: 2, Winner: 1}}, {{Seat: 2, Winner: 2}, {Seat: 1, Winner: 2}},
		{{Seat: 2, Winner: 1}, {Seat: 1, Winner: 1}}, {{Seat: 1}, {Seat: 2}},
		{{Seat: 1, Winner: 1}, {Seat: 2, Winner: 2}}, {{Seat: 1, Winner: 1}, {Seat: 1, Winner: 1}},
	} {
		subject := Subject{Match, "align", string(rune('a' + i))}
		results = append(results, Result{1, subject, pair[0]}, Result{2, subject, pair[1]})
	}
	v.Sum(append(results, Result{2, Subject{Match, "align", "made up"}, Score{Seat: 1, Winner: 1}}))
	if want := []Member{{ID: 1}, {ID: 2, Wins: 2, Losses: 1, Draws: 1}}; !slices.Equal(v.Members, want) {
		t.Errorf("the records are %+v", v.Members)
	}
}

// slowPoints counts the points of the week of today, pair by pair.
func slowPoints(results []Result) map[int64]int {
	points := map[int64]int{}
	for _, r := range results {
		for _, other := range results {
			beats := !r.UsedHint && other.UsedHint || r.UsedHint == other.UsedHint && r.Points > other.Points
			if r.Name >= "2027-02-01" && r.Name <= "2027-02-07" && r.Subject == other.Subject && (r == other || beats) {
				points[r.Member]++
			}
		}
	}
	return points
}

func TestTheWeeksTableIsWhatCountingPairsGives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := View{You: 1, Members: []Member{{ID: 1}, {ID: 2}, {ID: 3}, {ID: 4}}}
		for range 40 {
			day := today.AddDate(0, 0, rapid.SampledFrom([]int{-3, -2, 0, 4, 5}).Draw(t, "day"))
			score := Score{Points: rapid.IntRange(0, 2).Draw(t, "points"), Help: Help{UsedHint: rapid.Bool().Draw(t, "hint")}}
			v.Results = append(v.Results, Result{rapid.Int64Range(1, 4).Draw(t, "member"), DailyOf("drain", day), score})
		}
		v.tidy()
		want := slowPoints(v.Results)
		for i, row := range v.Week(today) {
			ahead := 0
			for _, points := range want {
				if points > row.Points {
					ahead++
				}
			}
			if row.Points != want[row.ID] || row.Rank != ahead+1 || row.Rank > i+1 {
				t.Fatalf("row %d is %+v; the points are %v", i, row, want)
			}
		}
	})
}

func FuzzRequest(f *testing.F) {
	plays, _ := honestPlays(f)
	for _, p := range plays {
		message, _ := json.Marshal(Request{Type: TypeResults, Version: 2, Secret: strings.Repeat("s", 22), Name: "\x1b[2J\x00", Plays: []Play{p}})
		f.Add(message)
	}
	f.Fuzz(func(t *testing.T, message []byte) {
		request, _ := ParseRequest(message)
		if strings.ContainsAny(request.Name+request.Title, "\x00\x1b\n") {
			t.Errorf("the names are %q and %q", request.Name, request.Title)
		}
		for _, p := range request.Plays {
			if checked, err := Replay(p, today, 4096); err == nil && (checked.Subject != p.Subject || len(p.Moves) == 0) {
				t.Errorf("%+v is believed as %+v", p, checked)
			}
		}
	})
}

func FuzzAServersView(f *testing.F) {
	f.Add([]byte(`{"view": {"you": 1, "members": [{"id": 1, "name": "\u001b"}], "results": [{"member": 2, "kind": "daily", "game": "drain", "name": "2027-02-03"}]}}`))
	f.Add([]byte(`{"view": {"members": []}}`))
	f.Fuzz(func(t *testing.T, message []byte) {
		var reply Reply
		if json.Unmarshal(message, &reply) != nil || !reply.View.tidy() {
			return
		}
		reply.View.IsFounder()
		for _, row := range reply.View.Week(today) {
			if row.Name != CleanName(row.Name) {
				t.Errorf("a name is %q", row.Name)
			}
		}
	})
}
