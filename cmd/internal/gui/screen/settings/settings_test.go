package settings

import (
	"testing"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/store"
)

func TestEverySettingChangesByKeyboardAndIsKept(t *testing.T) {
	d := screentest.New(t)
	d.Open(New(d.Director))
	d.Audit(d.Store.Dir(), d.Store.SettingsPath())
	d.Press(widget.Tab)
	for _, key := range []widget.Key{
		widget.Right, widget.Right, widget.Left, widget.Right, widget.Space, widget.Space, widget.Space, widget.Right, widget.Left, widget.Space, widget.Space, widget.Space, widget.Space,
	} {
		d.Press(key, widget.Tab)
	}
	want := store.Settings{
		Theme: store.Light, Animation: store.Fast, Quality: store.Plain, Scale: 1.1, ColourBlind: true, Gentle: true,
		FullScreen: true, Window: store.WindowSize{W: 1600, H: 900}, Volume: 65, Mute: true, ConfirmClick: true,
	}
	if d.UI.Theme != widget.ThemeFor(widget.Light, true) {
		t.Error("the palette did not change at once")
	}
	if d.Press(widget.Enter); d.Clipboard.Text() != d.Store.Dir() {
		t.Errorf("the clipboard holds %q", d.Clipboard.Text())
	}
	d.Close()
	if got := screentest.At(t, d.Files).Settings; got != want {
		t.Errorf("kept %+v\nwant %+v", got, want)
	}
}

func TestValuesBetweenPresetsStayUntilStepped(t *testing.T) {
	d := screentest.New(t)
	d.Settings.Scale, d.Settings.Volume, d.Settings.Window = 1.33, 33, store.WindowSize{W: 1300, H: 800}
	odd := d.Settings
	d.Open(New(d.Director))
	if d.Audit(d.Store.Dir(), d.Store.SettingsPath()); d.Settings != odd {
		t.Errorf("looking changed the settings to %+v", d.Settings)
	}
	d.UI.Focus(widget.ID{Name: "window"})
	if d.Press(widget.Left); d.Settings.Window != (store.WindowSize{W: 1280, H: 720}) {
		t.Errorf("the next smaller window is %v", d.Settings.Window)
	}
	d.UI.Focus(widget.ID{Name: "scale"})
	if d.Press(widget.Right, widget.Right, widget.Right, widget.Right); d.Settings.Scale != store.MaxScale {
		t.Errorf("the scale stops at %v", d.Settings.Scale)
	}
}

func TestTheSystemsWishesHoldUntilThePlayerChooses(t *testing.T) {
	d := screentest.New(t)
	d.Wishes, d.Desktop = &screen.Wishes{}, false
	d.Settings.Theme, d.Settings.Animation = store.SystemTheme, store.SystemSpeed
	d.Open(New(d.Director))
	d.Audit(d.Store.Dir(), d.Store.SettingsPath())
	expect := func(light bool, tempo float32) {
		t.Helper()
		if d.Press(widget.Shift); d.UI.Theme != widget.ThemeFor(widget.Tone(widget.OneIf(light)), false) || d.UI.Tempo != tempo {
			t.Errorf("with %+v and %+v the ground is %v and the tempo %v", d.Wishes, d.Settings, d.UI.Theme.Ground, d.UI.Tempo)
		}
	}
	expect(false, 1)
	*d.Wishes = screen.Wishes{Light: true, LessMotion: true}
	expect(true, 0)
	d.UI.Focus(widget.ID{Name: "theme"})
	d.Press(widget.Left, widget.Left, widget.Left, widget.Tab, widget.Left, widget.Left)
	expect(false, 1)
}
