package render

import (
	"fmt"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"tetrad/render/scene"
	"tetrad/shaders"
)

// recipe names the sources of a program. Every stage starts with the shared camera and light.
type recipe struct {
	defines          string
	vertex, fragment []string
}

var prelude = fmt.Sprintf("#version 330 core\n#define FACE_COLUMNS %d.0\n#define FACE_SPAN %f\n",
	scene.FaceColumns, 2.0*scene.FaceReach/scene.FaceSize)

// plain is the recipe of a program with one file for each stage.
func plain(name string) recipe {
	return recipe{vertex: []string{name + ".vert"}, fragment: []string{name + ".frag"}}
}

// rod is the recipe for a link or its halo, which reaches width radii out and end widths past its ends.
func rod(fragment, width, end string) recipe {
	return recipe{"#define WIDTH " + width + "\n#define END " + end + "\n", []string{"link.vert"}, []string{"rod.glsl", fragment}}
}

// block is the recipe for a solid whose hull is bounds times its half size.
func block(solid, bounds string, faceOn bool) recipe {
	meet := "aslant.glsl"
	if faceOn {
		meet = "faceon.glsl"
	}
	defines := fmt.Sprintf("#define BOUNDS %s\n#define FACE_ON %t\n", bounds, faceOn)
	return recipe{defines, []string{"block.vert"}, []string{solid, meet, "printed.glsl", "moulded.glsl", "block.frag"}}
}

// tile is the recipe for tiles, with or without their sides.
func tile(sides, hex bool) recipe {
	fragment := "sprite.frag"
	if sides {
		fragment = "tile.frag"
	}
	return recipe{fmt.Sprintf("#define SIDES %t\n#define HEX %t\n", sides, hex), []string{"tile.vert"}, []string{fragment}}
}

func (r recipe) build() (uint32, error) {
	program := gl.CreateProgram()
	for kind, files := range map[uint32][]string{gl.VERTEX_SHADER: r.vertex, gl.FRAGMENT_SHADER: r.fragment} {
		shader, err := compile(kind, r.defines, files)
		if err != nil {
			gl.DeleteProgram(program)
			return 0, err
		}
		gl.AttachShader(program, shader)
		gl.DeleteShader(shader)
	}
	gl.LinkProgram(program)
	if err := failure(program, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); err != nil {
		gl.DeleteProgram(program)
		return 0, fmt.Errorf("linking %v: %w", r.fragment, err)
	}
	return program, nil
}

func compile(kind uint32, defines string, files []string) (uint32, error) {
	source := prelude + defines
	for _, name := range append([]string{"camera.glsl", "light.glsl"}, files...) {
		text, err := shaders.Files.ReadFile(name)
		if err != nil {
			return 0, err
		}
		source += string(text)
	}
	shader := gl.CreateShader(kind)
	sources, free := gl.Strs(source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, sources, nil)
	gl.CompileShader(shader)
	if err := failure(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog); err != nil {
		gl.DeleteShader(shader)
		return 0, fmt.Errorf("compiling %v: %w", files, err)
	}
	return shader, nil
}

// failure returns the driver's log if a shader's or program's status is false.
func failure(object, status uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) error {
	var ok, length int32
	if get(object, status, &ok); ok == gl.TRUE {
		return nil
	}
	log := make([]byte, 4096)
	getLog(object, int32(len(log)), &length, &log[0])
	return fmt.Errorf("the driver says: %s", strings.TrimSpace(string(log[:length])))
}
