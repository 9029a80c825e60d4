package gogl

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"
)

func (context) BuildProgram(vertex, fragment string) (uint32, error) {
	program := gl.CreateProgram()
	err := errors.Join(attach(program, gl.VERTEX_SHADER, vertex), attach(program, gl.FRAGMENT_SHADER, fragment))
	if err == nil {
		gl.LinkProgram(program)
		err = failure(program, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog)
	}
	if err != nil {
		gl.DeleteProgram(program)
		return 0, err
	}
	return program, nil
}

func attach(program, kind uint32, source string) error {
	shader := gl.CreateShader(kind)
	defer gl.DeleteShader(shader) // it lasts as long as the program
	sources, free := gl.Strs("#version 330 core\n" + source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, sources, nil)
	gl.CompileShader(shader)
	gl.AttachShader(program, shader)
	return failure(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog)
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
