package store

import (
	"cmp"
	"slices"

	"tetrad/game"
)

const topCount = 10

// Statistics sums up the results on one board. A game with an aided and an unaided result counts once, with the better.
type Statistics struct {
	Board        Board
	Played, Wins int
	Mean         float64
	Best         int
	// BestUnaided is nil if the computer helped in every game.
	BestUnaided *Result
	// Top holds the ten best results. Of equal scores the earlier stands higher.
	// If all ten were aided, the best unaided result takes the last place.
	Top []Result
	// Latest holds the ten latest games, the newest first.
	Latest []Result
	// Record counts the matches in which the player had one seat, and played it to the end.
	Record Tally
	// Against is the player's record against each level of the computer, and Rungs against each opponent of the ladder.
	Against [game.Max + 1]Tally
	Rungs   map[int]Tally
}

// Tally counts matches by how they ended for the player.
type Tally struct{ Won, Drawn, Lost int }

func (t *Tally) add(r Result) {
	switch r.Winner {
	case r.Seat:
		t.Won++
	case 0:
		t.Drawn++
	default:
		t.Lost++
	}
}

// ByBoard returns the statistics of each board, in the order in which the results first name them.
func ByBoard(results []Result) []Statistics {
	var boards []Board
	on := map[Board][]Result{}
	for _, r := range results {
		if on[r.Board] == nil {
			boards = append(boards, r.Board)
		}
		on[r.Board] = append(on[r.Board], r)
	}
	all := make([]Statistics, len(boards))
	for i, board := range boards {
		all[i] = sumUp(board, on[board])
	}
	return all
}

func sumUp(board Board, results []Result) Statistics {
	slices.SortFunc(results, func(a, b Result) int {
		return cmp.Or(cmp.Compare(b.Score(), a.Score()), a.When.Compare(b.When))
	})
	s := Statistics{Board: board, Best: results[0].Score(), Top: slices.Clone(results[:min(len(results), topCount)])}
	if i := slices.IndexFunc(results, func(r Result) bool { return !r.Aided() }); i >= 0 {
		s.BestUnaided = &results[i]
		s.Top[min(i, topCount-1)] = results[i]
	}
	games := onePerGame(results)
	slices.SortStableFunc(games, func(a, b Result) int { return b.When.Compare(a.When) })
	s.Latest = games[:min(len(games), topCount)]
	for _, r := range games {
		if r.Seat != 0 && !r.Watched {
			s.Record.add(r)
		}
		s.Played++
		s.Mean += float64(r.Score())
		if r.Won {
			s.Wins++
		}
		if r.isAgainstComputer() && r.Rung == 0 {
			s.Against[r.Opponent].add(r)
		}
	}
	s.Rungs = byRung(results)
	s.Mean /= float64(s.Played)
	return s
}

func onePerGame(results []Result) []Result {
	var games []Result
	index := map[string]int{}
	for _, r := range results {
		if i, seen := index[r.ID]; seen {
			games[i] = r.after(games[i])
		} else {
			index[r.ID], games = len(games), append(games, r)
		}
	}
	return games
}

// isAgainstComputer is false of a match that the computer finished for the player.
func (r Result) isAgainstComputer() bool {
	return r.Seat != 0 && r.Opponent != game.Human && !r.Watched
}

// BestUnaided returns the best score on a board that had no hint and was not finished by the computer.
func (s *Store) BestUnaided(gameName string, board Board) (best int, found bool) {
	for _, r := range s.Results(gameName) {
		if r.Board == board && !r.Aided() && (!found || r.Score() > best) {
			best, found = r.Score(), true
		}
	}
	return best, found
}

// Ladder returns the player's record in Align against each rung of the ladder, on all boards.
func (s *Store) Ladder() map[int]Tally { return byRung(s.overview().Results) }

func byRung(results []Result) map[int]Tally {
	ladder := map[int]Tally{}
	for _, r := range onePerGame(results) {
		if r.isAgainstComputer() && r.Rung > 0 {
			tally := ladder[r.Rung]
			tally.add(r)
			ladder[r.Rung] = tally
		}
	}
	return ladder
}
