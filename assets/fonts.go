package assets

import _ "embed" // for the fonts

// The typeface in three weights, as TrueType files.
var (
	//go:embed fonts/regular.ttf
	RegularFont []byte
	//go:embed fonts/medium.ttf
	MediumFont []byte
	//go:embed fonts/bold.ttf
	BoldFont []byte
)
