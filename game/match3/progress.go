package match3

import (
	"tetrad/game"
	"tetrad/game/match3/internal/cascade"
)

// What the tasks of a level count. The last five are also the words of game.Match3Level's Clear.
const (
	TaskPoints   game.TaskKind = "points"
	TaskColour   game.TaskKind = "colour"
	TaskLines    game.TaskKind = "lines"
	TaskBombs    game.TaskKind = "bombs"
	TaskRainbows game.TaskKind = "rainbows"
	TaskFrost    game.TaskKind = "frost" // in layers
	TaskCrates   game.TaskKind = "crates"
	TaskChains   game.TaskKind = "chains"
	TaskMoss     game.TaskKind = "moss" // its Need rises if the moss outgrows it
	TaskKeys     game.TaskKind = "keys"
)

// Progress says how far a challenge has got. The stars go by the score, with the finale's points.
func (s *State) Progress() (game.Progress, bool) {
	if s.level == nil {
		return game.Progress{}, false
	}
	progress := game.Progress{Status: game.Undecided, MovesLeft: s.limit - s.played}
	for _, goal := range s.rules.Goals() {
		task, left := goal.Task(), max(s.position.Left[goal], 0)
		task.Need = max(s.level.need[goal], left)
		task.Done = task.Need - left
		progress.Tasks = append(progress.Tasks, task)
	}
	switch outcome := s.Outcome(); {
	case outcome.Won:
		progress.Status, progress.Stars = game.Met, 1
		for _, score := range s.level.stars {
			if s.score >= score {
				progress.Stars++
			}
		}
	case outcome.Over():
		progress.Status = game.Failed
	}
	return progress, true
}

// Advances returns how much nearer a step brings a task. Moss that grows makes it negative.
func Advances(task game.Task, step game.Step) int {
	var change cascade.Tally
	change.Count(step)
	return -change[cascade.CounterOf(task)]
}
