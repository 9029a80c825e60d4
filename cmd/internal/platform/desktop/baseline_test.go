package desktop

import (
	"math"
	"strconv"
	"testing"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"tetrad/render/scene"
	"tetrad/shaders"
)

const (
	meshVertex = `#version 330 core
layout(location = 0) in vec3 point;
layout(location = 1) in vec4 ball;
layout(location = 2) in vec4 paint;
uniform mat4 toClip;
uniform mat3 toView;
out vec3 normal;
flat out vec3 albedo;
void main() {
    normal = toView * point;
    albedo = paint.rgb * paint.rgb;
    gl_Position = toClip * vec4(ball.xyz + point * ball.w, 1);
}`
	meshFragment = `
in vec3 normal;
flat in vec3 albedo;
out vec4 colour;
void main() { colour = vec4(toScreen(polished(albedo, normalize(normal), 0.0)), 1); }`
)

// BenchmarkMeshBaseline draws the spheres of BenchmarkFrame, and nothing else, the
// usual way: one instanced draw of an indexed 1,024-triangle mesh, back faces culled.
func BenchmarkMeshBaseline(b *testing.B) {
	for _, side := range boxSides {
		b.Run(strconv.Itoa(side*side*side), func(b *testing.B) {
			borrowRenderer(b)
			d, _ := open(b, thirdTaken(box(side)))
			stage := d.UI.Scene.Stages[0]
			program, indices := meshProgram(b), loadMesh(stage.Spheres)
			gl.Viewport(0, 0, 1280, 720)
			gl.Disable(gl.BLEND)
			for _, feature := range []uint32{gl.DEPTH_TEST, gl.CULL_FACE} {
				gl.Enable(feature)
				defer gl.Disable(feature)
			}
			frame := func() {
				stage.Camera.Yaw += 0.008
				toClip, toView := clipMatrix(stage.Camera), stage.Camera.Rotation()
				gl.UniformMatrix4fv(gl.GetUniformLocation(program, gl.Str("toClip\x00")), 1, false, &toClip[0])
				gl.UniformMatrix3fv(gl.GetUniformLocation(program, gl.Str("toView\x00")), 1, false, &toView[0])
				gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
				gl.DrawElementsInstanced(gl.TRIANGLES, indices, gl.UNSIGNED_SHORT, nil, int32(len(stage.Spheres)))
				gl.Finish()
			}
			frame()
			for b.Loop() {
				frame()
			}
			if code := gl.GetError(); code != gl.NO_ERROR {
				b.Fatalf("OpenGL error %#x", code)
			}
		})
	}
}

// clipMatrix is a camera as the usual projection matrix, for 1280×720.
func clipMatrix(c scene.Camera) mgl32.Mat4 {
	x, y := c.Centre[0]/640-1, 1-c.Centre[1]/360
	return mgl32.Mat4FromRows(
		mgl32.Vec4{c.Zoom / 640, 0, -x * c.Convergence, x},
		mgl32.Vec4{0, c.Zoom / 360, -y * c.Convergence, y},
		mgl32.Vec4{0, 0, -0.5 / c.Reach, 0},
		mgl32.Vec4{0, 0, -c.Convergence, 1},
	).Mul4(c.Rotation().Mat4())
}

func meshProgram(b *testing.B) uint32 {
	program, light := gl.CreateProgram(), string(must(shaders.Files.ReadFile("light.glsl")))
	for kind, source := range map[uint32]string{gl.VERTEX_SHADER: meshVertex, gl.FRAGMENT_SHADER: "#version 330 core\n" + light + meshFragment} {
		shader := gl.CreateShader(kind)
		sources, free := gl.Strs(source + "\x00")
		gl.ShaderSource(shader, 1, sources, nil)
		free()
		gl.CompileShader(shader)
		gl.AttachShader(program, shader)
	}
	gl.LinkProgram(program)
	var linked int32
	if gl.GetProgramiv(program, gl.LINK_STATUS, &linked); linked != gl.TRUE {
		b.Fatal("the baseline's shaders do not build")
	}
	gl.UseProgram(program)
	return program
}

func loadMesh(spheres []scene.Sphere) (indexCount int32) {
	const around, down = 32, 16
	var points []scene.Vec3
	var indices []uint16
	for row := range down + 1 {
		for column := range around + 1 {
			if i := uint16(len(points)); row < down && column < around {
				indices = append(indices, i, i+around+1, i+1, i+1, i+around+1, i+around+2)
			}
			points = append(points, mgl32.SphericalToCartesian(1, math.Pi*float32(row)/down, 2*math.Pi*float32(column)/around))
		}
	}
	var array uint32
	gl.GenVertexArrays(1, &array)
	gl.BindVertexArray(array)
	upload(gl.ELEMENT_ARRAY_BUFFER, indices)
	upload(gl.ARRAY_BUFFER, points)
	gl.VertexAttribPointerWithOffset(0, 3, gl.FLOAT, false, 0, 0)
	upload(gl.ARRAY_BUFFER, spheres)
	stride := int32(unsafe.Sizeof(spheres[0]))
	gl.VertexAttribPointerWithOffset(1, 4, gl.FLOAT, false, stride, 0)
	gl.VertexAttribPointerWithOffset(2, 4, gl.UNSIGNED_BYTE, true, stride, unsafe.Offsetof(spheres[0].Colour))
	for attribute := range uint32(3) {
		gl.EnableVertexAttribArray(attribute)
		gl.VertexAttribDivisor(attribute, min(attribute, 1))
	}
	return int32(len(indices))
}

func upload[T any](target uint32, items []T) {
	var buffer uint32
	gl.GenBuffers(1, &buffer)
	gl.BindBuffer(target, buffer)
	gl.BufferData(target, len(items)*int(unsafe.Sizeof(items[0])), unsafe.Pointer(&items[0]), gl.STATIC_DRAW)
}
