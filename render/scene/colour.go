package scene

// Colour is an sRGB colour with straight alpha.
type Colour struct{ R, G, B, A uint8 }

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Colour { return Colour{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255} }

// Fade multiplies the opacity by a share from 0 to 1.
func (c Colour) Fade(share float32) Colour {
	c.A = mixByte(0, c.A, share)
	return c
}

// Mix goes a share, from 0 to 1, of the way to another colour.
func (c Colour) Mix(to Colour, share float32) Colour {
	return Colour{mixByte(c.R, to.R, share), mixByte(c.G, to.G, share), mixByte(c.B, to.B, share), mixByte(c.A, to.A, share)}
}

func mixByte(a, b uint8, share float32) uint8 {
	return uint8(float32(a) + (float32(b)-float32(a))*atMost(atLeast(share, 0), 1) + 0.5)
}
