package widget

import (
	"testing"
	"time"

	"tetrad/render/scene"
)

// phone is a list of a hundred icons on a touch screen.
type phone struct {
	*Context
	list    Scroller
	pressed int
	density float32
}

func newPhone() *phone {
	p := &phone{Context: New(nil), density: 1}
	p.send()
	p.send()
	return p
}

func (p *phone) send(events ...Event) time.Duration {
	in := Input{Now: p.Now.Add(frameTime), Width: int(360 * p.density), Height: int(640 * p.density), Density: p.density, Touch: true, Events: events}
	return p.Run(in, func(c *Context) {
		c.Flow("list", c.Bounds, &p.list, func(column *scene.Rect) {
			for i := range 100 {
				if c.Buttons(column, Button{Name: "row", ID: ID{"row", i}, Label: "Label", Icon: 1}) != "" {
					p.pressed++
				}
			}
		})
	})
}

func (p *phone) finger(id int, kind EventKind, y float32) {
	p.send(Event{Kind: kind, Finger: id, At: scene.Vec2{100, y}.Mul(p.density)})
}

func TestOnlyAPlainTapPresses(t *testing.T) {
	for name, c := range map[string]struct {
		between func(*phone)
		presses int
	}{
		"a tap":           {func(*phone) {}, 1},
		"a wobble":        {func(p *phone) { p.finger(1, PointerMoved, 130+FingerWobble-1) }, 1},
		"a new density":   {func(p *phone) { p.density = 2; p.send() }, 1},
		"a scroll":        {func(p *phone) { p.finger(1, PointerMoved, 115); p.finger(1, PointerMoved, 130) }, 0},
		"a second finger": {func(p *phone) { p.finger(2, ButtonDown, 131); p.finger(2, ButtonUp, 131) }, 0},
		"a cancelled one": {func(p *phone) { p.finger(1, PointerCancelled, 130) }, 0},
		"a long press":    {func(p *phone) { p.Now = p.Now.Add(longPress) }, 0},
	} {
		p := newPhone()
		p.finger(1, ButtonDown, 130)
		c.between(p)
		if p.finger(1, ButtonUp, 130); p.pressed != c.presses {
			t.Errorf("%s pressed %d times", name, p.pressed)
		}
	}
}

func TestALongPressNamesAnIconUntilTheFingerLifts(t *testing.T) {
	p := newPhone()
	if p.finger(1, ButtonDown, 130); len(p.Lines()) > 0 || p.send() > longPress {
		t.Fatal("the name shows at once, or no frame is asked for")
	}
	p.Now = p.Now.Add(longPress)
	if p.send(); len(p.Lines()) != 1 {
		t.Errorf("a long press shows %v", p.Lines())
	}
	if p.finger(1, ButtonUp, 130); len(p.Lines()) > 0 {
		t.Error("the name stays")
	}
}

func TestAFlungListCoastsUntilItStopsOrIsTouched(t *testing.T) {
	fling := func() *phone {
		p := newPhone()
		p.finger(1, ButtonDown, 500)
		for y := float32(480); y >= 300; y -= 20 {
			p.finger(1, PointerMoved, y)
		}
		return p
	}
	p := fling()
	dragged := p.list.offset
	p.finger(1, ButtonUp, 300)
	for frame := 0; p.send() == 0; frame++ {
		if frame > 600 {
			t.Fatal("it never stops")
		}
	}
	if dragged != 180 || p.list.offset < dragged+200 {
		t.Errorf("it followed the finger to %g, and coasted to %g", dragged, p.list.offset)
	}

	p = fling()
	p.finger(1, ButtonUp, 300)
	p.finger(1, ButtonDown, 300)
	caught := p.list.offset
	if p.finger(1, ButtonUp, 300); p.send() == 0 && p.list.offset != caught || p.pressed > 0 {
		t.Errorf("after a touch it went from %g to %g, and pressed %d times", caught, p.list.offset, p.pressed)
	}

	p = fling()
	p.Now = p.Now.Add(time.Second)
	if p.finger(1, ButtonUp, 300); p.send() == 0 && p.list.offset != dragged {
		t.Error("a finger that had come to rest flung it")
	}
}
