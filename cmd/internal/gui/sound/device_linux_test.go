package sound

import "testing"

func TestTheCardIsLeftToAServerThatRestarts(t *testing.T) {
	sound, card := server{down: true}, server{}
	open := serverOrCard(sound.open, card.open)
	for _, step := range []struct {
		down, fails    bool
		server, onCard int
	}{{true, false, 0, 1}, {false, false, 1, 1}, {true, true, 1, 1}} {
		sound.down = step.down
		if _, err := open(newMixer()); (err != nil) != step.fails || sound.streams != step.server || card.streams != step.onCard {
			t.Errorf("%+v: %d streams on the server and %d on the card (%v)", step, sound.streams, card.streams, err)
		}
	}
}
