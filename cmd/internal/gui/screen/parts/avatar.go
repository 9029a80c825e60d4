package parts

import (
	"unicode/utf8"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// AvatarSize is the width of an avatar.
const AvatarSize = 26

// avatarColours are places in the theme's Pieces. Orange and yellow are left to the player.
var avatarColours = [...]int{1, 2, 4, 6, 7, 8}

// AvatarColour returns the colour that a friend has wherever they are shown.
func AvatarColour(c *widget.Context, name string) scene.Colour {
	var hash uint32
	for _, letter := range name {
		hash = hash*31 + uint32(letter)
	}
	return c.Theme.Pieces[avatarColours[hash%uint32(len(avatarColours))]]
}

// Avatar paints a disc with the first letter of a name.
func Avatar(c *widget.Context, centre scene.Vec2, name string, colour scene.Colour) {
	_, size := utf8.DecodeRuneInString(name)
	c.Disc(centre, AvatarSize/2, colour)
	c.Silent(func() {
		c.TextCentred(scene.Around(centre, AvatarSize, AvatarSize), name[:size], widget.Strong, widget.InkOn(colour))
	})
}
