package app_test

import (
	"strings"
	"testing"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/store/storetest"
)

func TestOnlyANewcomerIsToldTheRuleByALink(t *testing.T) {
	for name, rule := range map[string]string{
		"match-opening": "Score with 4 of yours", "position-drain": "touching bricks",
		"position-match3": "neighbouring cubes", "position-2048": "equal tiles",
	} {
		link := widget.Event{Kind: widget.LinkOpened, Text: storetest.ReleasedCode(t, name)}
		d := start(t, screentest.New(t), launch.Request{})
		d.Send(link)
		d.Settle()
		wantNotice(t, d, rule)
		if _, playing := d.Top().(*play.Screen); !playing {
			t.Errorf("%s: the link stops at %q", name, d.Texts())
		}
		d.AuditLanguages()

		d = start(t, screentest.At(t, disk.At(storetest.ReleasedHome(t))), launch.Request{})
		if d.Send(link); strings.Contains(strings.Join(d.Notices(), ""), rule) {
			t.Errorf("%s: a player with results is told the rule", name)
		}
	}
}

func TestShareGivesALinkOnceTheSiteIsTyped(t *testing.T) {
	d := start(t, screentest.New(t), launch.Request{})
	d.Click("friends")
	d.Click("site")
	d.Type("example.org/tetrad/")
	drop(t, d, "game.json", record)
	if d.Press(widget.Ctrl | 'C'); !strings.Contains(d.Clipboard.Text(), " https://example.org/tetrad/#tetrad:") {
		t.Errorf("Share gives %q", d.Clipboard.Text())
	}
}

func TestBackClosesADialogThenAScreenAndNeverHome(t *testing.T) {
	d := start(t, screentest.New(t), launch.Request{})
	drop(t, d, "game.json", record)
	d.Press(widget.F1)
	for _, depth := range []int{2, 1, 1} {
		if d.Send(widget.Event{Kind: widget.WentBack}); d.Depth() != depth || d.HasDialog() {
			t.Fatalf("%d screens are open, want %d and no dialog", d.Depth(), depth)
		}
	}
}
