package view

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"tetrad/lattice/textfile"
)

// BoardTitle turns a lattice's name into a title: "hex-prism" is "Hex prism".
// A name with capitals or spaces of its own is left as it is.
func BoardTitle(name string) string {
	name = textfile.Printable(name)
	if name == "" || name != strings.ToLower(name) || strings.Contains(name, " ") {
		return name
	}
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + strings.ReplaceAll(name[size:], "-", " ")
}
