package assets

import "embed"

// Challenges holds the built-in packs as challenges/GAME/NN-name.toml.
//
//go:embed challenges
var Challenges embed.FS

// Lessons holds each game's lessons as lessons/GAME.toml.
//
//go:embed lessons/*.toml
var Lessons embed.FS

// Places holds the scenes of the packs as places/GAME/PACK.txt, and what they share as places/common.txt.
//
//go:embed places
var Places embed.FS
