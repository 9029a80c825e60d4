package view

// Scatter returns a share from 0 to 1 that looks random but follows from an
// item's number and which of its traits is asked for, so effects need no state.
func Scatter(item, trait int) float32 {
	x := uint32(item)*0x9e3779b1 + uint32(trait)*0x85ebca77 + 0x165667b1
	x = (x ^ x>>15) * 0x2c1b3c6d
	x = (x ^ x>>12) * 0x297a2d39
	return float32((x^x>>15)>>8) / (1 << 24)
}
