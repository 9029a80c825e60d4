package levels

import (
	"slices"
	"testing"

	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/store"
	"tetrad/render/scene"
)

// passed returns a driver whose player has passed the first levels of Match-3, with one star each.
func passed(t *testing.T, count int) (*screentest.Driver, catalog.Game) {
	t.Helper()
	g, err := catalog.Find("match3")
	if err != nil {
		t.Fatal(err)
	}
	d := screentest.New(t)
	d.Arrive, d.Described = Arrive, true
	for _, level := range d.Course(g).Levels[:count] {
		d.Store.AddAttempt(store.Attempt{Challenge: level.ID(), Stars: 1})
	}
	return d, g
}

// win plays a level's solution over the screen on show, and stops at its result.
func win(t *testing.T, d *screentest.Driver, g catalog.Game, number int) {
	t.Helper()
	level := d.Course(g).Levels[number-1]
	session, err := level.Open(g.Rules)
	if err != nil {
		t.Fatal(err)
	}
	d.Open(play.Resume(d.Director, g, session))
	for _, move := range level.Solution {
		d.TypeLine(string(move))
	}
	d.Settle()
}

func TestAPassLeadsToWhatItBuiltAndOnePressGoesOn(t *testing.T) {
	for name, overMap := range map[string]bool{"from the map": true, "from elsewhere": false} {
		t.Run(name, func(t *testing.T) {
			d, g := passed(t, 0)
			if overMap {
				if open(t, d, "match3"); !d.Shows("2 more stars build the apple cart") {
					t.Errorf("a new player sees %v", d.Texts())
				}
			} else {
				d.Settings.Animation = store.None
			}
			win(t, d, g, 1)
			if c := d.UI.Scene; c.Scenery.Model == nil || c.Sky == (scene.Sky{}) {
				t.Error("the level is not played in front of its place")
			}
			if d.Click("onward"); !d.Shows("You built the apple cart!") {
				t.Fatalf("Next leads to %v", d.Texts())
			}
			if d.Press(widget.Enter); playingID(d) != "match3-2" {
				t.Errorf("Enter starts %q", playingID(d))
			}
			if first := d.Course(g).Levels[0]; !first.NoUndo {
				t.Errorf("a pass with no undo is kept as %+v", first.Progress)
			}
		})
	}
}

func TestAChapterAndTheJourneyHaveEndings(t *testing.T) {
	for number, want := range map[int][2]string{20: {"Chapter complete!", "Winter Lake"}, 200: {"Journey complete!", "Summit"}} {
		d, g := passed(t, number-1)
		open(t, d, "match3")
		win(t, d, g, number)
		if d.Click("onward"); !d.Shows(want[0]) {
			t.Fatalf("level %d leads to %v", number, d.Texts())
		}
		d.Audit()
		if d.Click("onward"); d.Shows(want[0]) || !d.Shows(want[1]) {
			t.Errorf("the ending after level %d leads to %v", number, d.Texts())
		}
	}
}

func TestATapSkipsAnArrival(t *testing.T) {
	d, g := passed(t, 20)
	open(t, d, "match3")
	j := d.Top().(*journey)
	j.arrive(j.course.Levels[19], 0)
	if d.Send(); j.growth().Built == j.site.place.Built(d.Course(g).Chapters[0].Stars) {
		t.Fatal("the piece stands before it has risen")
	}
	if d.Swipe(scene.Vec2{100, 200}); j.arrival.age < j.arrival.length() {
		t.Errorf("after a tap the arrival is at %g s", j.arrival.age)
	}
}

func TestHardLevelsAreMarkedAndOldPassesAreNotCalledFreeOfUndo(t *testing.T) {
	d, _ := passed(t, 4)
	if open(t, d, "match3"); !d.Shows("Hard level") {
		t.Errorf("level 5 has the card %v", d.Texts())
	}
	if d.Press(widget.Shift | widget.Tab); !d.Shows("Level 4") || d.Shows("Hard level") || d.Shows("Passed with no undo") {
		t.Errorf("level 4 has the card %v", d.Texts())
	}
}

func TestTabReachesEveryLevelOfEveryPlaceOnAPhone(t *testing.T) {
	d, g := passed(t, 0)
	d.Settings.Animation = store.None
	d.UsePhone(360, 640)
	open(t, d, "match3")
	for _, chapter := range d.Course(g).Chapters {
		for i := range chapter.Levels {
			if d.Settle(); d.UI.Focused() != levelID(&chapter.Levels[i]) {
				t.Fatalf("Tab goes to %v, not to %s", d.UI.Focused(), chapter.Levels[i].ID())
			}
			d.Press(widget.Tab)
		}
		d.Press(widget.PageDown)
	}
}

func TestAFingerTurnsThePlaceAndStopsNeverOverlap(t *testing.T) {
	d, _ := passed(t, 47)
	d.UsePhone(390, 844)
	open(t, d, "match3")
	s := &d.Top().(*journey).site
	for range 8 {
		was := d.UI.Scene.Scenery.Camera.Yaw
		d.Swipe(scene.Vec2{100, 130}, scene.Vec2{150, 130}, scene.Vec2{200, 130})
		if d.Settle(); d.UI.Scene.Scenery.Camera.Yaw == was {
			t.Fatal("a swipe does not turn the place")
		}
		for i, a := range s.buttons {
			if slices.ContainsFunc(s.buttons[:i], func(b scene.Rect) bool { return a.Intersect(b).W*a.Intersect(b).H > 0 }) {
				t.Errorf("stop %d lies over another", i+1)
			}
		}
	}
}
