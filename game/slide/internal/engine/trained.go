//go:build !js

package engine

import _ "embed" // for the trained networks

//go:embed networks.gz
var networksFile []byte

func trainedFile() []byte { return networksFile }
