package render

import (
	"cmp"
	"fmt"
	"sync"

	"tetrad/render/gl"

	"tetrad/render/scene"
	"tetrad/shaders"
)

// programs are all of a renderer's.
type programs struct {
	backdrop, shape, plate, stroke, sphere, halo, link program
	box, prism, faceOnBox, faceOnPrism, facet          program
	sprite, boxTile, hexTile, sky, side                program

	gl  gl.Context
	all []program
	err error
}

func (p *programs) init(c gl.Context) {
	const boxBounds, prismBounds = "vec3(1)", "vec3(1, 1.155, 1)"
	p.gl = c
	p.backdrop = p.add(plain("backdrop"))
	p.sky = p.add(plain("sky"))
	p.side = p.add(plain("side"))
	p.shape = p.add(plain("shape"))
	p.plate = p.add(plain("plate"))
	p.stroke = p.add(plain("stroke"))
	p.sphere = p.add(plain("sphere"))
	p.box = p.add(block("box.glsl", boxBounds, false))
	p.faceOnBox = p.add(block("box.glsl", boxBounds, true))
	p.prism = p.add(block("prism.glsl", prismBounds, false))
	p.faceOnPrism = p.add(block("prism.glsl", prismBounds, true))
	p.facet = p.add(recipe{"#define FACE_ON true\n", []string{"facet.vert"}, []string{"printed.glsl", "facet.frag"}})
	p.sprite = p.add(tile(false, false))
	p.boxTile = p.add(tile(true, false))
	p.hexTile = p.add(tile(true, true))
	p.link = p.add(rod("link.frag", "1.0", "1.0"))
	p.halo = p.add(rod("halo.frag", "3.6", "0.3"))
}

// program returns OpenGL's name for it, or 0 if it cannot be built. The first call builds it.
type program func() uint32

func (p *programs) add(r recipe) program {
	added := sync.OnceValue(func() uint32 {
		name, err := r.build(p.gl)
		p.err = cmp.Or(p.err, err)
		return name
	})
	p.all = append(p.all, added)
	return added
}

// recipe names the sources of a program. Every stage starts with the shared camera and light.
type recipe struct {
	defines          string
	vertex, fragment []string
}

var prelude = fmt.Sprintf("#define FACE_COLUMNS %d.0\n#define FACE_SIZE %d.0\n#define FACE_SPAN %f\n",
	scene.FaceColumns, scene.FaceSize, 2.0*scene.FaceReach/scene.FaceSize)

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

func (r recipe) build(c gl.Context) (uint32, error) {
	var sources [2]string
	for i, files := range [][]string{r.vertex, r.fragment} {
		sources[i] = prelude + r.defines
		for _, name := range append([]string{"camera.glsl", "light.glsl"}, files...) {
			text, err := shaders.Files.ReadFile(name)
			if err != nil {
				return 0, err
			}
			sources[i] += string(text)
		}
	}
	name, err := c.BuildProgram(sources[0], sources[1])
	if err != nil {
		return 0, fmt.Errorf("building %v: %w", r.fragment, err)
	}
	return name, nil
}
