package play

import (
	"tetrad/cmd/internal/gui/place"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/challenge"
)

// setting is the place in front of which a level is played.
type setting struct {
	place   *place.Place
	picture place.Picture
	// stars are those that its chapter had when the level began.
	stars int
	// onMap says that the level is a stop on the map.
	onMap bool
}

// findSetting notes the place of a level that is beginning.
func (l *levelPlay) findSetting(course challenge.Course) {
	if l.setting.place == nil {
		chapter := course.Chapters[l.level.Chapter]
		l.setting = setting{place: place.Of(chapter.Pack), stars: chapter.Stars, onMap: l.Game.Journey && !chapter.Own && l.Director.Arrive != nil}
	}
}

func (s *setting) draw(c *widget.Context) {
	if s.place != nil {
		s.picture.DrawBehind(c, s.place, s.stars)
	}
}
