// Package challenge sets a game's challenges beside the player's progress: which are
// done, which are open, which comes next, and which is today's.
package challenge

import (
	"slices"
	"time"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// SkipAfter is the number of failures after which a level may be skipped.
const SkipAfter = 3

// Level is a challenge with its place and the player's progress on it.
type Level struct {
	challengefile.Challenge
	store.Progress
	// Number counts from 1: through all the chapters of a journey, and otherwise within the pack.
	Number int
	// Chapter is the place of its pack in the course.
	Chapter int
	Locked  bool
}

// Done reports whether the player has got past the level.
func (l *Level) Done() bool { return l.Stars > 0 || l.Skipped }

// Chapter is a pack with the player's progress on it.
type Chapter struct {
	challengefile.Pack
	Levels        []Level
	Passed, Stars int
}

// Course is the challenges of one game, in playing order.
type Course struct {
	Chapters []Chapter
	// Levels are those of all the chapters.
	Levels []*Level
}

// New returns the course of one game's packs. On a journey, each built-in level is locked until the last is done.
func New(packs Library, progress map[string]store.Progress, journey bool) Course {
	var c Course
	reached := true
	for i, p := range packs {
		chapter := Chapter{Pack: p}
		for j, challenge := range p.Challenges {
			level := Level{Challenge: challenge, Progress: progress[challengefile.ProgressKey(challenge.ID())], Number: j + 1, Chapter: i}
			if journey && !p.Own {
				level.Number, level.Locked = len(c.Levels)+j+1, !reached && !level.Done()
				reached = level.Done()
			}
			chapter.Levels, chapter.Stars = append(chapter.Levels, level), chapter.Stars+level.Stars
			if level.Stars > 0 {
				chapter.Passed++
			}
		}
		for j := range chapter.Levels {
			c.Levels = append(c.Levels, &chapter.Levels[j])
		}
		c.Chapters = append(c.Chapters, chapter)
	}
	return c
}

// Find returns the level with an ID, or nil.
func (c Course) Find(id string) *Level { return c.at(c.index(id)) }

// After returns the level that follows the one with an ID, or nil.
func (c Course) After(id string) *Level {
	if i := c.index(id); i >= 0 {
		return c.at(i + 1)
	}
	return nil
}

// Next returns the level to play: the first that is still to do from the one last played on,
// or else the first that is still to do. It is nil once all are done.
func (c Course) Next() *Level {
	latest := c.LastPlayed()
	last := slices.IndexFunc(c.Levels, func(l *Level) bool { return l.When.Equal(latest) })
	for step := range c.Levels {
		if level := c.at((last + step) % len(c.Levels)); !level.Done() && !level.Locked {
			return level
		}
	}
	return nil
}

// LastPlayed returns the time of the latest attempt, or the zero time.
func (c Course) LastPlayed() (latest time.Time) {
	for _, level := range c.Levels {
		if level.When.After(latest) {
			latest = level.When
		}
	}
	return latest
}

// Stars returns the stars earned, and the most that can be.
func (c Course) Stars() (earned, most int) {
	for _, chapter := range c.Chapters {
		earned += chapter.Stars
	}
	return earned, game.MaxStars * len(c.Levels)
}

func (c Course) index(id string) int {
	return slices.IndexFunc(c.Levels, func(l *Level) bool { return l.ID() == id || l.Handle() == id })
}

func (c Course) at(i int) *Level {
	if i < 0 || i >= len(c.Levels) {
		return nil
	}
	return c.Levels[i]
}
