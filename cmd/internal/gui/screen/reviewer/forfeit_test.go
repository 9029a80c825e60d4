package reviewer

import (
	"testing"

	"tetrad/cmd/internal/gui/widget"
)

func TestAResignationOutOfTurnIsNotTheMoversMistake(t *testing.T) {
	record := openRow()
	record.Moves = append(record.Moves[:2], "resign 2")
	d, s := opened(t, record)
	d.Press(widget.End, widget.Left)
	d.Settle()
	if s.at() != 2 || s.trial.move != "" || !d.Shows("Gives up the match.") {
		t.Errorf("at move %d, %q is being judged: %v", s.at()+1, s.trial.move, d.Texts())
	}
}
