package good

import (
	"fmt"

	"tetrad/cmd/internal/i18n"
	"tetrad/lattice/usererr"
)

// Translators: a speed,
// and a short one.
var speeds = []i18n.Phrase{"speed|Fast", ""}

func say(p *i18n.Printer, n int) error {
	p.T(speeds[0])
	p.T(`Say "hello" ` + "again")
	// Translators: how long a game was.
	p.N("{n} move", "{n} moves", n)
	p.Verbatim(fmt.Sprintf("not a message: %d", n))
	return usererr.New("%s: %w", "no words", usererr.New("%.40q is 100%% wrong in line %d", "x", n))
}
