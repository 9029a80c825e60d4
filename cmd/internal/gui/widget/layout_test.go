package widget

import (
	"testing"

	"tetrad/cmd/internal/platform/desktop/fonts"
)

func TestALabelledShortcutComesBeforeAPlace(t *testing.T) {
	dvorakE := Event{Kind: KeyDown, Key: 'E', Place: 'D'}
	for _, hasShortcut := range []bool{true, false} {
		var steered, pressed int
		New(fonts.Find).Run(Input{Events: []Event{dvorakE}}, func(c *Context) {
			if x, _, _ := c.Steer(); x > 0 {
				steered++
			}
			if hasShortcut && c.Pressed('E') {
				pressed++
			}
		})
		if want := int(OneIf(hasShortcut)); pressed != want || steered != 1-want {
			t.Errorf("with a shortcut %v: it steered %d times, and pressed %d", hasShortcut, steered, pressed)
		}
	}
}

func TestKeyAtFollowsTheLayout(t *testing.T) {
	New(fonts.Find).Run(Input{Layout: Layout{'Z' - 'A': 'Y'}}, func(c *Context) {
		if got := [...]Key{c.KeyAt('Z'), c.KeyAt('Q'), c.KeyAt(Left)}; got != [...]Key{'Y', 'Q', Left} {
			t.Errorf("on a German keyboard the keys are %v", got)
		}
	})
}
