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
