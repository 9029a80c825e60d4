package play

import (
	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/screen/school"
	"tetrad/game"
)

// School returns the screen of a game's lessons. It is made here, since lessons and play lead to each other.
func School(d *screen.Director, g catalog.Game) *school.List {
	return school.New(d, g, func(record game.Record) (screen.Screen, error) { return New(d, record) })
}
