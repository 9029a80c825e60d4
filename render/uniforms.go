package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"tetrad/render/gl"

	"tetrad/render/scene"
)

// uniforms is the block Frame of camera.glsl, in its std140 layout.
type uniforms struct {
	view              [3]mgl32.Vec4
	target            scene.Vec3
	reach             float32
	centre            scene.Vec2
	zoom, convergence float32
	screen            scene.Vec2
	scale, opacity    float32
	glow              scene.Vec3
	haze              float32
	ground            scene.Vec3
	pixel             float32
	worldKey          scene.Vec3
	up                float32
}

// keyLight is light.glsl's, in view space.
var keyLight = scene.Vec3{-0.45, 0.62, 0.643}

func (u *uniforms) setScene(c gl.Context, s *scene.Scene, topFirst bool) {
	if u.up = 1; topFirst {
		u.up = -1
	}
	u.screen = scene.Vec2{float32(s.Width), float32(s.Height)}
	u.scale, u.opacity = s.Scale, 1-s.Veil
	u.glow, u.ground = unit(s.Glow), unit(s.Ground)
	u.upload(c)
}

func (u *uniforms) topFirst() bool { return u.up < 0 }

func (u *uniforms) setStage(c gl.Context, stage *scene.Stage) {
	camera := stage.Camera
	rotation := camera.Rotation()
	for i := range u.view {
		u.view[i] = rotation.Col(i).Vec4(0)
	}
	u.target, u.reach = camera.Target, camera.Reach
	u.centre, u.zoom, u.convergence = camera.Centre.Mul(u.scale), camera.Zoom*u.scale, camera.Convergence
	u.haze, u.pixel = stage.Haze, 1/u.zoom
	u.worldKey = rotation.Transpose().Mul3x1(keyLight)
	u.upload(c)
}

func (u *uniforms) upload(c gl.Context) {
	c.BufferData(gl.UNIFORM_BUFFER, bytesOf(u, 1), gl.STREAM_DRAW)
}

func unit(c scene.Colour) scene.Vec3 {
	return scene.Vec3{float32(c.R), float32(c.G), float32(c.B)}.Mul(1.0 / 255)
}
