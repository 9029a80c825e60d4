package calendar_test

import (
	"testing"

	"tetrad/cmd/internal/gui/screen/calendar"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/store"
)

func TestTheCalendarShowsResultsAndPlaysAPastDay(t *testing.T) {
	d := screentest.New(t)
	g, _ := catalog.Find("drain")
	today, err := challenge.DailyOf(g.Game, d.Input.Now)
	if err != nil {
		t.Fatal(err)
	}
	d.Store.AddResult(store.Result{Game: g.Name, Daily: today.Daily, Scores: []int{1234}})
	d.Store.AddBestResult(store.BestResult{Deal: store.DealKey(today), Game: g.Name, Friend: "Sam", Score: 999})
	d.Open(calendar.New(d.Director))
	if d.Click("next"); !d.Shows("January 2027") || !d.Shows("1,234") || !d.Shows("Sam: 999 points") {
		t.Errorf("the calendar shows %q", d.Texts())
	}
	d.Hover(d.UI.Bounds.Centre()) // away from the arrow and its tooltip
	d.Audit()

	d.Click("previous")
	d.ClickText("24")
	d.ClickText("Drain")
	if s, ok := d.Top().(*play.Screen); !ok || s.Session().Setup().Daily != "2026-12-24" {
		t.Errorf("the past day is not open: %q", d.Texts())
	}
}
