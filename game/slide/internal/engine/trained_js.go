package engine

import "tetrad/assets"

// trainedFile fetches the networks, which are a quarter of the whole game. Only a worker searches in a browser,
// so a panic fails just the one search, and the next worker fetches them again.
func trainedFile() []byte {
	file, err := assets.Fetch("networks.bin")
	if err != nil {
		panic("the networks of 2048 did not arrive: " + err.Error())
	}
	return file
}
