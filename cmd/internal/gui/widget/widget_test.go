package widget

import (
	"slices"
	"testing"
	"time"

	"tetrad/cmd/internal/platform/desktop/fonts"
	"tetrad/render/scene"
)

// form is a small screen: three buttons in a column, and a field to their right.
type form struct {
	*Context
	pressed []string
	field   Field
}

func newForm() *form { return &form{Context: New(fonts.Find), field: Field{Text: "Amber", Limit: 8}} }

func (f *form) send(events ...Event) time.Duration {
	in := Input{Now: f.Now.Add(time.Second / 60), Width: 800, Height: 600, Density: 1, Events: events}
	return f.Run(in, func(c *Context) {
		c.Field("name", scene.Rect{X: 200, Y: 100, W: 100, H: 40}, &f.field)
		for i, label := range []string{"one", "two", "three"} {
			if c.Button(scene.Rect{Y: 50 * float32(i), W: 100, H: 40}, Button{Name: label, Label: label, Key: 'A' + Key(i), Disabled: i == 2}) {
				f.pressed = append(f.pressed, label)
			}
		}
	})
}

func to(x, y float32) Event { return Event{Kind: PointerMoved, At: scene.Vec2{x, y}} }
func key(k Key) Event       { return Event{Kind: KeyDown, Key: k} }

var down, up = Event{Kind: ButtonDown}, Event{Kind: ButtonUp}

func TestButtons(t *testing.T) {
	for name, c := range map[string]struct {
		events []Event
		want   []string
	}{
		"clicks in one frame keep their order": {[]Event{to(9, 59), down, up, to(9, 9), down, up}, []string{"two", "one"}},
		"letting go elsewhere is no click":     {[]Event{to(9, 9), down, to(150, 9), up}, nil},
		"nor is the release after lost focus":  {[]Event{to(9, 9), down, {Kind: FocusLost}, up}, nil},
		"a disabled button is dead":            {[]Event{to(9, 109), down, up}, nil},
		"a field takes letters":                {[]Event{key('A')}, nil},
		"shortcuts work elsewhere":             {[]Event{key(Tab), key('B'), key('C')}, []string{"two"}},
		"a held shortcut acts once":            {[]Event{key(Tab), key('B'), {Kind: KeyDown, Key: 'B', Repeat: true}}, []string{"two"}},
		"Tab and arrows move the focus":        {[]Event{key(Tab), key(Enter), key(Down), key(Space), key(Shift | Tab), key(Enter)}, []string{"one", "two", "one"}},
	} {
		f := newForm()
		if f.send(c.events...); !slices.Equal(f.pressed, c.want) {
			t.Errorf("%s: pressed %v, want %v", name, f.pressed, c.want)
		}
	}
}

func TestAFieldEditsWholeLettersUpToItsLimit(t *testing.T) {
	typed := func(text string) Event { return Event{Kind: Typed, Text: text} }
	f := newForm()
	f.send(typed("Жλé"), key(Left), key(Backspace), typed("\x1b"), key(End), typed("123456789"), key(Home), key(Delete))
	if want := "\ufffdé12345"; f.field.Text != want {
		t.Errorf("got %q, want %q", f.field.Text, want)
	}
}

func TestAHoverEasesInAndThenNothingIsDrawn(t *testing.T) {
	f, frames := newForm(), 0
	for wait := f.send(to(9, 9)); wait != Forever; wait = f.send() {
		if frames++; frames > 60 {
			t.Fatal("still moving after a second")
		}
	}
	if frames < 5 {
		t.Errorf("the hover jumped in %d frames", frames)
	}
	if f.Tempo = 0; f.send(to(9, 59)) != Forever {
		t.Error("something moves although animation is off")
	}
}

func TestTextIsCutOrWrappedToItsRoom(t *testing.T) {
	c, room := New(fonts.Find), scene.Rect{W: 90, H: 3 * Body.Line()}
	c.Run(Input{Width: 800, Height: 600, Density: 1}, func(c *Context) {
		c.Paragraph(room, "one two three four five six seven eight nine ten", Body, White)
	})
	lines := c.Lines()
	if len(lines) != 3 || lines[0].Text != "one two" || lines[0].Cut || !lines[2].Cut {
		t.Fatalf("got %+v", lines)
	}
	for _, line := range lines {
		if line.Rect.W > room.W+0.5 {
			t.Errorf("%q is %v wide", line.Text, line.Rect.W)
		}
	}
}
