package levels

import (
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

// drawFriends stands the members of the player's circles over the levels that they have got to.
func (j *journey) drawFriends(c *widget.Context, area scene.Rect) {
	chapter := j.here()
	const mostAtOneStop, radius = 2, parts.AvatarSize / 2
	friends := j.Director.Circles.OnMap()
	for i := range chapter.Levels {
		stop, shown := j.site.onScreen(j.site.stops[i]), 0
		if !area.Inset(2*radius, 2*radius).Contains(stop) {
			continue
		}
		for n, friend := range friends {
			if number := chapter.Levels[i].Number; min(friend.Level+1, len(j.course.Levels)) == number && shown < mostAtOneStop {
				at := stop.Add(scene.Vec2{radius * float32(1-2*shown), -leastStop})
				c.Disc(at.Add(scene.Vec2{0, 2}), radius+2, c.Theme.Shadow)
				c.Disc(at, radius+2, widget.White)
				parts.Avatar(c, at, friend.Name, parts.AvatarColour(c, friend.Place))
				c.Part(widget.Spot{
					ID: widget.ID{Name: "friend", Index: n}, Role: widget.TextRole, Rect: scene.Around(at, 2*radius, 2*radius),
					Label: c.T("{name} is at level {number}", i18n.Text("name", friend.Name), i18n.Int("number", number)),
				})
				shown++
			}
		}
	}
}
