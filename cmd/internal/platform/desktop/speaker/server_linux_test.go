package speaker

import (
	"errors"
	"testing"

	"tetrad/cmd/internal/gui/sound"
)

func TestTheCardIsLeftToAServerThatRestarts(t *testing.T) {
	var down bool
	var opened string
	open := serverOrCard(func(func([]float32)) (sound.Device, error) {
		if down {
			return nil, errors.New("the server is down")
		}
		opened = "server"
		return nil, nil
	}, func(func([]float32)) (sound.Device, error) {
		opened = "card"
		return nil, nil
	})
	for _, step := range []struct {
		down bool
		want string
	}{{true, "card"}, {false, "server"}, {true, ""}} {
		down, opened = step.down, ""
		if _, err := open(nil); opened != step.want || (err != nil) != (step.want == "") {
			t.Errorf("%+v: opened %q (%v)", step, opened, err)
		}
	}
}
