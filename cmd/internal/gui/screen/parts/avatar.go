package parts

import (
	"unicode/utf8"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// AvatarSize is the width of an avatar.
const AvatarSize = 26

// avatarColours are places in the theme's Pieces. Orange and yellow are left to the player.
var avatarColours = [...]int{2, 4, 6, 8, 7, 1}

// AvatarColour returns the colour of the member at a place in a circle's list.
func AvatarColour(c *widget.Context, place int) scene.Colour {
	return c.Theme.Pieces[avatarColours[place%len(avatarColours)]]
}

// Avatar paints a disc with the first letter of a name.
func Avatar(c *widget.Context, centre scene.Vec2, name string, colour scene.Colour) {
	_, size := utf8.DecodeRuneInString(name)
	c.Disc(centre, AvatarSize/2, colour)
	c.Silent(func() {
		c.TextCentred(scene.Around(centre, AvatarSize, AvatarSize), name[:size], widget.Strong, widget.InkOn(colour))
	})
}
