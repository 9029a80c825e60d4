package reviewer

import (
	"context"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/review"
	"tetrad/cmd/internal/play/search"
	"tetrad/game"
)

// keptPuzzle is the result of keeping a position as a puzzle.
type keptPuzzle struct {
	// failed says that the search could not be run.
	failed, proved bool
	err            error
}

// missedAWin reports whether the move under review let a forced win slip.
func (s *Screen) missedAWin() bool {
	m, judged := s.current()
	return judged && s.Game.MakePuzzle != nil && s.record.Challenge == nil && s.byPerson(m) && m.Best.Value == 1 && m.Played.Value < 1
}

// keepPuzzle proves the position under review as a puzzle, and writes it to the player's folder.
func (s *Screen) keepPuzzle() {
	searcher, files, position := s.Director.Searcher, s.Director.Store, s.table.Session().Record()
	position.Redo = nil
	s.keeping.Start(s.Director.Wake, func(ctx context.Context) keptPuzzle {
		result := searcher.Search(ctx, search.Request{Kind: search.MakePuzzle, Record: search.Record(position)}, nil)
		made := result.Puzzle
		if made == nil {
			return keptPuzzle{failed: result.Failure != ""}
		}
		puzzle := challengefile.Challenge{Record: game.Record(*made).Restarted(), Solution: made.Moves}
		puzzle.Record.Challenge.ID = "kept-" + review.Key(position)[:10]
		return keptPuzzle{proved: true, err: challenge.KeepPuzzle(files, puzzle)}
	})
}

func (s *Screen) collectPuzzle() {
	switch kept, ok := s.keeping.Poll(); {
	case !ok:
	case kept.err != nil:
		s.Director.Warn(i18n.Msg("Cannot keep the puzzle: {cause}", i18n.Err("cause", kept.err)))
	case kept.failed:
		s.Director.WarnOfSearch()
	case !kept.proved:
		s.Director.Warn(i18n.Msg("This win is too long to be proved as a puzzle."))
	default:
		s.Director.ReadPacks()
		s.Director.Notify(i18n.Msg("Kept among the puzzles, in the pack “From your games”."))
	}
}
