//go:build !js

package assets

import "embed"

// Locale holds the window's translations as locale/CODE.po, in gettext's format.
//
//go:embed locale/*.po
var Locale embed.FS
