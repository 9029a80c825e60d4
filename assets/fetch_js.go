package assets

// Fetch waits for a file of the site that is not downloaded with the program, since a player may never need it. The platform sets it.
var Fetch func(name string) ([]byte, error)
