package challengefile

import (
	"strings"
	"testing"
)

// Players' stars are stored under these hashes.
func TestTheHashOfAPositionAndGoalNeverChanges(t *testing.T) {
	ownLattice := func(name string) (string, string, error) {
		return name, "# " + name + "\nname = '" + name + "'\nmesh = 'hex'\nlayers = ['oooo']", nil
	}
	for want, texts := range map[string][]string{
		"own-b77fd48eeabb64d5": {
			"game = 'drain'\ngoal = 'clear'\nboard = '''\n1 1\n1 1\n'''",
			"board = '''1  1\n\n  1 1'''\nGoal = 'Clear'\ngame = 'Drain'\nname = 'N'\ntext = 'T'\nhard = true\nstars = [1, 2]\nsolution = ['0,0']\nwithin = 0",
		},
		"own-693cfef17a128d24": {"game = 'drain'\ngoal = 'clear'\nboard = '1 1 1 1'"},
		"own-53ad2795999b10e8": {"game = 'drain'\ngoal = 'score'\npoints = 9\nwithin = 3\nsize = '5x5'\nmesh = 'hex'\ncolours = 3\nseed = 7"},
		"own-d63881d0c9e25ebc": {"game = '2048'\ngoal = 'tile'\ntile = 8\nfree = 1\nspawn = 'edge'"},
		"own-3fb9e9f3833eb03e": {"game = 'match3'\nlayout = 'o o o'\nspecials = true\ncollect = [0, 9]\nlines = 1\nbombs = 2\nrainbows = 3\nclear = ['ice']"},
		"own-143264348aca5e47": {"game = 'align'\ngoal = 'win'\nlattice = 'Cube-4'\ntarget = 1\ntarget1 = 2\ntarget2 = 3\nopening = 'swap'\nstart = ['0,0,0', '1,0,0']"},
		"own-eeef607f61f84832": {
			"game = 'align'\ngoal = 'win'\nlattice = {mesh = 'hex', layers = ['oooo']}",
			"game = 'align'\ngoal = 'win'\nlattice = {layers = ['oooo'], name = 'Row', mesh = 'Hex'}",
		},
		"own-0aa9ae4f9e406b6c": {"game = 'align'\ngoal = 'win'\nlattice = 'row'", "game = 'align'\ngoal = 'win'\nlattice = 'renamed'"},
	} {
		for _, text := range texts {
			p, err := Read("f.toml", strings.NewReader(text), ownLattice)
			if err != nil {
				t.Fatal(err)
			}
			if got := p.Challenges[0].ID(); got != want {
				t.Errorf("%q has the hash %s, want %s", text, got, want)
			}
		}
	}
}
