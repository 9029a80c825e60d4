package play

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/lessons"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/game"
)

// School returns the screen of a game's lessons. It is made here, since lessons and play lead to each other.
func School(d *screen.Director, g catalog.Game) *lessons.List {
	return lessons.New(d, g, func(record game.Record) (screen.Screen, error) { return New(d, record) })
}
