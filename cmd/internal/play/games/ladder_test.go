package games

import (
	"testing"

	"tetrad/game/align"
	"tetrad/game/align/search"
	"tetrad/lattice"
)

func TestTheLadderPlaysFairSetupsOnEveryMesh(t *testing.T) {
	g, err := Find("align")
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range []string{"", align.FollowRule} {
		meshes := map[lattice.Mesh]bool{}
		for rung := 1; rung <= align.Rungs; rung++ {
			match := g.LadderMatch(rung, rule, "", true)
			r, _ := search.Recommended(match.Lattice, rule)
			if !r.Fair() || r.Target != match.Target || r.Opening != match.Opening || match.Rule != rule || match.Lattice.Name() != LadderBoard(rung) {
				t.Errorf("rung %d plays %+v, where %+v is recommended", rung, match, r)
			}
			meshes[match.Lattice.Mesh()] = true
		}
		if len(meshes) != 3 {
			t.Errorf("under %q it visits only %v", rule, meshes)
		}
	}
}
