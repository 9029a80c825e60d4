// Package shaders embeds the GLSL 3.30 sources. The .glsl files are shared
// parts, which the renderer joins in front of the stages that use them.
package shaders

import "embed"

// Files holds the sources by file name.
//
//go:embed *.glsl *.vert *.frag
var Files embed.FS
