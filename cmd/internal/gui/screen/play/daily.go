package play

import (
	"cmp"
	"slices"
	"time"

	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/circle"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/render/scene"
)

// dailyVerdict is what a finished daily is set beside.
type dailyVerdict struct {
	day time.Time
	// past has the player's own other days, and pasted the results that friends have sent.
	past, pasted []standing
	// circled has the results in the player's circles, as read from views.
	circled []standing
	views   []*circle.View
	streak  int
	// standings are those on show.
	standings []standing
}

// readDaily returns nil unless the game is a finished daily.
func (s *Screen) readDaily(now time.Time) *dailyVerdict {
	setup, files := s.Session().Setup(), s.Director.Store
	day, ok := challenge.DailyDate(s.Game.Game, setup)
	if !ok || !s.table.Over() {
		return nil
	}
	v := &dailyVerdict{day: day}
	var diaries []challenge.Diary
	for _, g := range games.All() {
		diaries = append(diaries, challenge.ReadDiary(files, g))
	}
	v.streak, _ = challenge.Streaks(diaries, now)
	if mean, best, days := challenge.ReadDiary(files, s.Game.Game).Besides(setup.Daily); days > 1 {
		v.past = []standing{{name: i18n.Msg("Your best day"), score: best}, {name: i18n.Msg("Your average"), score: mean}}
	} else if days == 1 {
		v.past = []standing{{name: i18n.Msg("Your other day"), score: best}}
	}
	for _, rival := range files.Rivals(store.DealKey(setup)) {
		if rival.Friend != share.Nameless {
			v.pasted = append(v.pasted, friendStanding(rival.Friend, rival.Score))
		}
	}
	return v
}

// followCircles reads the friends' results again whenever a circle has news. Someone who is in several is listed once.
func (v *dailyVerdict) followCircles(circles []circle.Status, gameName string) {
	if slices.EqualFunc(circles, v.views, func(status circle.Status, view *circle.View) bool { return status.View == view }) {
		return
	}
	v.circled, v.views = nil, nil
	for _, status := range circles {
		if v.views = append(v.views, status.View); status.View == nil {
			continue
		}
		for _, result := range status.View.Ranking(circle.DailyOf(gameName, v.day)) {
			friend := friendStanding(status.View.Member(result.Member).Name, result.Points)
			same := func(other standing) bool {
				return other.score == friend.score && other.name.String() == friend.name.String()
			}
			if result.Member != status.View.You && !slices.ContainsFunc(slices.Concat(v.pasted, v.circled), same) {
				v.circled = append(v.circled, friend)
			}
		}
	}
}

func friendStanding(name string, score int) standing {
	return standing{name: i18n.Msg("{name}", i18n.Text("name", name)), score: score}
}

// drawDaily sets the score beside the par, the best of the friends and the player's other days, and says when to come back.
func (s *Screen) drawDaily(c *widget.Context, column *scene.Rect) {
	const mostFriends = 3
	v := s.banner.daily
	if !s.Game.Puzzles {
		byScore := func(a, b standing) int { return cmp.Compare(b.score, a.score) }
		v.followCircles(s.Director.Circles.Circles(), s.Game.Name)
		v.standings = append(append(v.standings[:0], v.pasted...), v.circled...)
		slices.SortStableFunc(v.standings, byScore)
		v.standings = append(v.standings[:min(len(v.standings), mostFriends)], standing{name: i18n.Msg("You"), score: s.table.Score(), mine: true})
		if par, _, known := s.table.Par(); known {
			// Translators: par is the solver's score on this board, as in golf.
			v.standings = append(v.standings, standing{name: i18n.Msg("Par"), score: par})
		}
		v.standings = append(v.standings, v.past...)
		slices.SortStableFunc(v.standings, byScore)
		drawStandings(c, column, v.standings, widget.EaseOut(s.banner.card.age/tallyTime))
		column.CutTop(widget.Gap)
	}
	if v.streak > 0 {
		centred(c, column, c.N("{n} day in a row", "{n} days in a row", v.streak), widget.Strong, c.Theme.Accent)
	}
	centred(c, column, nextDaily(c, v.day), widget.Body, c.Theme.Muted)
}

func nextDaily(c *widget.Context, day time.Time) string {
	if day.Before(challenge.Date(c.Now)) {
		return c.T("Daily of {date}", i18n.Date("date", day))
	}
	left := time.Date(c.Now.Year(), c.Now.Month(), c.Now.Day()+1, 0, 0, 0, 0, c.Now.Location()).Sub(c.Now)
	if left < time.Hour {
		return c.T("The next one comes within the hour")
	}
	return c.N("The next one comes in {n} hour", "The next one comes in {n} hours", int(left.Round(time.Hour).Hours()))
}
