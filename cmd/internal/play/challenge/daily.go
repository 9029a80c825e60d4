package challenge

import (
	"strings"
	"time"

	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// DailyOf returns a game's daily for the calendar date of day, normalised and with nothing played.
func DailyOf(g games.Game, day time.Time) (game.Record, error) {
	record := games.Daily(g, day)
	if g.Daily == games.DailyPuzzle {
		record = dailyPuzzle(day)
	}
	_, normalised, err := g.Rules(record)
	return normalised, err
}

// DailyDate returns the date whose daily a normalised set-up is. A set-up that only claims to be one, as an
// endless Match-3 with a date does, has none.
func DailyDate(g games.Game, setup game.Record) (time.Time, bool) {
	day, err := time.Parse(time.DateOnly, setup.Daily)
	if err != nil {
		return day, false
	}
	record, err := DailyOf(g, day)
	return day, err == nil && store.DealKey(record) == store.DealKey(setup)
}

// OpenDaily returns the player's game of a daily, wherever it was left. A puzzle that was left or lost
// begins again, as does a deal that the player did not finish themselves.
func OpenDaily(files *store.Store, g games.Game, day time.Time) (*game.Session, error) {
	record, err := DailyOf(g, day)
	if err != nil {
		return nil, err
	}
	puzzle := record.Challenge != nil
	current, summary, ok := files.Current(g.Name)
	switch {
	case ok && current.Daily == record.Daily && store.DealKey(current) == store.DealKey(record) && (!puzzle || !summary.Over):
		record = current
	case puzzle:
		record.ID = store.NewID()
	default:
		// By this ID it is found again in the history. The mode keeps it apart from an endless daily of the same date.
		record.ID = strings.TrimSuffix("daily-"+g.Name+"-"+record.Daily+"-"+record.Mode, "-")
		if stored, ok := files.Find(g.Name, record.ID); ok {
			record = stored
		}
	}
	session, err := game.Open(g.Rules, record)
	if err == nil && session.Over() && files.FactsOf(record).Helped { // the computer finished it
		record = record.Restarted()
		record.ID = store.NewID()
		return game.Open(g.Rules, record)
	}
	return session, err
}

// DailyResult is the player's best on a daily: the score of a deal, or the stars of a puzzle.
type DailyResult struct{ Score, Stars int }

// Diary holds a game's finished dailies by their dates, as 2006-01-02.
type Diary map[string]DailyResult

// Besides returns the mean and the best score of all days but one, and how many those are.
func (d Diary) Besides(date string) (mean, best, days int) {
	for other, result := range d {
		if other != date {
			mean, best, days = mean+result.Score, max(best, result.Score), days+1
		}
	}
	return mean / max(days, 1), best, days
}

// ReadDiary returns the dailies of a game that the player has finished.
func ReadDiary(files *store.Store, g games.Game) Diary {
	diary := Diary{}
	if g.Daily == games.DailyPuzzle {
		for id, progress := range files.Progress() {
			if date, ok := strings.CutPrefix(id, "daily-"+g.Name+"-"); ok && progress.Stars > 0 {
				diary[date] = DailyResult{Stars: progress.Stars}
			}
		}
		return diary
	}
	results, watched := files.Dailies(g.Name), map[string]bool{}
	for _, result := range results {
		watched[result.ID] = watched[result.ID] || result.Watched
	}
	for _, result := range results {
		if best, done := diary[result.Daily]; !watched[result.ID] && (!done || result.Score() > best.Score) {
			diary[result.Daily] = DailyResult{Score: result.Score()}
		}
	}
	return diary
}

// Streaks counts days in a row with a daily of any game finished: those that lead up to
// today or yesterday, since today may be still to come, and the most that there have been.
func Streaks(diaries []Diary, today time.Time) (current, longest int) {
	today = Date(today)
	played := map[time.Time]bool{}
	for _, diary := range diaries {
		for date := range diary {
			if day, err := time.Parse(time.DateOnly, date); err == nil && !day.After(today) {
				played[day] = true
			}
		}
	}
	for last := range played {
		if played[last.AddDate(0, 0, 1)] {
			continue
		}
		run := 1
		for played[last.AddDate(0, 0, -run)] {
			run++
		}
		if longest = max(longest, run); !last.Before(today.AddDate(0, 0, -1)) {
			current = run
		}
	}
	return current, longest
}

// Date returns the calendar date of a time as midnight in UTC, where every day is as long as the next.
func Date(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)
}
