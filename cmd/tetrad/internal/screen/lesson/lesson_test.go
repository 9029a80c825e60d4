package lesson

import (
	"testing"

	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/screen/screentest"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
)

func TestEveryStepFitsAndIsActedOutToItsEnd(t *testing.T) {
	for _, g := range catalog.All() {
		d := screentest.New(t)
		d.Settings.Animation = store.None // which keeps flying points from lying over text
		d.Open(New(d.Director, g))
		for _, lesson := range g.Lessons() {
			if d.Audit(); !d.Shows(lesson.Script[len(lesson.Script)-1].Says) {
				t.Errorf("%s comes to rest on %v", lesson.Title, d.UI.Lines())
			}
			d.Press(ui.Enter)
		}
		if d.Top() != nil {
			t.Errorf("%s: the last step does not close the page", g.Name)
		}
	}
}

func TestStepsAreChosenByArrowAndClick(t *testing.T) {
	d, g := screentest.New(t), catalog.All()[0]
	p, lessons := New(d.Director, g).(*page), g.Lessons()
	d.Open(p)
	if d.Press(ui.Left, ui.Right, ui.Right, ui.Left); p.at != 1 {
		t.Errorf("the arrows lead to step %d", p.at)
	}
	d.Settle()
	if d.ClickText(lessons[3].Title); p.at != 3 {
		t.Errorf("a click leads to step %d", p.at)
	}
	d.Until("the step's first move", func() bool { return d.Shows(lessons[3].Script[0].Says) })
}
