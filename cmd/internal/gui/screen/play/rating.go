package play

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/rating"
)

// SuitedPuzzle returns the puzzle that best suits the player's rating, or nil if a game has none left.
func SuitedPuzzle(d *screen.Director, course challenge.Course) *challenge.Level {
	return rating.NextPuzzle(course, rating.OfPuzzles(d.Store.Attempts(), course).Now())
}

// Train is Level for a puzzle that suits the player. Each that follows it does too.
func Train(d *screen.Director, g catalog.Game, level *challenge.Level) {
	if s := openLevel(d, g, level); s != nil {
		s.training = true
		s.mode.ended()
	}
}

// ratings returns the history in which this game would count, or nil in a game that has none.
func (s *Screen) ratings() rating.History {
	switch files := s.Director.Store; {
	case s.Game.Ladder == nil:
		return nil
	case s.Session().Setup().Challenge != nil:
		return rating.OfPuzzles(files.Attempts(), s.Director.Course(s.Game))
	default:
		return rating.OfMatches(files.Results(s.Game.Name))
	}
}

// newRatings is ratings if something has counted since the last call, and otherwise nil.
func (s *Screen) newRatings() rating.History {
	history, before := s.ratings(), s.rated
	if s.rated = len(history); s.rated == before {
		return nil
	}
	return history
}

func ratingNews(c *widget.Context, h rating.History) string {
	return c.T("Rating {rating} ({change})", i18n.Text("rating", parts.Rating(c, h.Now())), i18n.Text("change", parts.Change(c, h.Change())))
}
