package circle

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/games"
)

// View is a circle as one member sees it.
type View struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Revision rises with every change.
	Revision int64 `json:"revision"`
	// Link is the hash of the key that now lets people in.
	Link string `json:"link"`
	You  int64  `json:"you"`
	// Members are in the order of their joining. The first is the founder.
	Members []Member `json:"members"`
	// Results holds everybody's dailies, and the viewer's own levels and matches.
	Results []Result `json:"results"`
}

// Member is one of a circle.
type Member struct {
	ID   int64  `json:"id"`
	Name string `json:"name"`
	// Place counts the members before this one. The client fills it in.
	Place int `json:"-"`
	// Level is the number of the furthest level that they have passed, and Stars the sum of their stars on the map.
	Level int `json:"level,omitzero"`
	Stars int `json:"stars,omitzero"`
	// Wins, Losses and Draws are the viewer's against them.
	Wins   int `json:"wins,omitzero"`
	Losses int `json:"losses,omitzero"`
	Draws  int `json:"draws,omitzero"`
}

// journey returns the levels of the map.
var journey = sync.OnceValue(func() map[Subject]*challenge.Level {
	levels := map[Subject]*challenge.Level{}
	for _, g := range games.All() {
		if g.Journey {
			for _, level := range challenge.New(challenge.Builtin().Of(g.Name), nil, true).Levels {
				levels[Subject{Level, g.Name, level.ID()}] = level
			}
		}
	}
	return levels
})

// Levels returns how many the map has.
func Levels() int { return len(journey()) }

// Sum fills in a view from the results of all its members.
func (v *View) Sum(results []Result) {
	mine := map[Subject]Score{}
	for _, r := range results {
		if r.Member == v.You {
			mine[r.Subject] = r.Score
		}
	}
	v.Results = []Result{}
	for _, r := range results {
		m := v.Member(r.Member)
		if m == nil {
			continue
		}
		if r.Kind == Daily || r.Member == v.You {
			v.Results = append(v.Results, r)
		}
		if level, ok := journey()[r.Subject]; ok {
			m.Level, m.Stars = max(m.Level, level.Number), m.Stars+r.Stars
		}
		if r.Kind == Match {
			m.count(mine[r.Subject], r.Score)
		}
	}
}

// count adds a match, if both players have sent it and they agree. One side's word is not enough.
func (m *Member) count(mine, theirs Score) {
	switch {
	case mine.Seat != 3-theirs.Seat || mine.Winner != theirs.Winner:
	case mine.Winner == mine.Seat:
		m.Wins++
	case mine.Winner == theirs.Seat:
		m.Losses++
	default:
		m.Draws++
	}
}

// Member returns the member with an ID, or nil.
func (v *View) Member(id int64) *Member {
	if i := slices.IndexFunc(v.Members, func(m Member) bool { return m.ID == id }); i >= 0 {
		return &v.Members[i]
	}
	return nil
}

// IsFounder reports whether the viewer may remove members and renew the link.
func (v *View) IsFounder() bool { return v.Members[0].ID == v.You }

// Ranking returns the results on a subject, the best first.
func (v *View) Ranking(subject Subject) (ranking []Result) {
	for _, r := range v.Results {
		if r.Subject == subject {
			ranking = append(ranking, r)
		}
	}
	slices.SortFunc(ranking, func(a, b Result) int { return cmp.Or(a.Compare(b.Score), cmp.Compare(a.Member, b.Member)) })
	return ranking
}

// Standing is a member's row in the table of a week.
type Standing struct {
	Member
	// Rank counts from 1, and equals share one.
	Rank, Points int
}

// Week returns the table of the week that holds a day. A daily earns a point, and one more for each friend beaten on it.
func (v *View) Week(day time.Time) []Standing {
	table, row := make([]Standing, len(v.Members)), map[int64]*Standing{}
	for i, m := range v.Members {
		table[i].Member, row[m.ID] = m, &table[i]
	}
	for weekday := range 7 {
		for _, g := range games.All() {
			ranking := v.Ranking(DailyOf(g.Name, Monday(day).AddDate(0, 0, weekday)))
			for _, r := range ranking {
				points := 1
				if beaten := slices.IndexFunc(ranking, func(other Result) bool { return r.Compare(other.Score) < 0 }); beaten >= 0 {
					points += len(ranking) - beaten
				}
				row[r.Member].Points += points
			}
		}
	}
	slices.SortStableFunc(table, func(a, b Standing) int { return b.Points - a.Points })
	for i := range table {
		table[i].Rank = 1 + slices.IndexFunc(table, func(s Standing) bool { return s.Points == table[i].Points })
	}
	return table
}

// tidy makes a view from a server safe to show, and reports false if it makes no sense.
func (v *View) tidy() bool {
	if v == nil || v.Member(v.You) == nil || len(v.Members) > MaxMembers {
		return false
	}
	v.Title = CleanName(v.Title)
	for i := range v.Members {
		v.Members[i].Name, v.Members[i].Place = CleanName(v.Members[i].Name), i
	}
	type entry struct {
		member int64
		Subject
	}
	seen := map[entry]bool{}
	v.Results = slices.DeleteFunc(v.Results, func(r Result) bool {
		twice := seen[entry{r.Member, r.Subject}]
		seen[entry{r.Member, r.Subject}] = true
		return twice || v.Member(r.Member) == nil
	})
	return true
}
