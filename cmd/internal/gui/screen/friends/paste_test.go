package friends_test

import (
	"testing"

	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/launch"
)

const pastedPair = "```toml\ngame = 'drain'\nname = 'Pair'\ngoal = 'clear'\nboard = '1 1'\n```"

func TestAPastedChallengeIsKept(t *testing.T) {
	p := newPlayer(t, "Kim")
	p.paste(pastedPair)
	p.wantNotice("Kept among your challenges, in “Pasted”")
	packs, _ := challenge.Load(p.Store)
	if kept := packs[len(packs)-1]; !kept.Own || kept.Challenges[0].ID() != p.game().Challenge.ID {
		t.Errorf("the last pack is %s", kept.Name)
	}
}

func TestAPastedChallengeThatCannotBeKeptIsStillPlayed(t *testing.T) {
	p := start(t, screentest.At(t, disk.At(t.TempDir())), "Kim", launch.Request{})
	p.Put("challenges", "a file in the folder's place")
	p.paste(pastedPair)
	if p.wantNotice("cannot be kept"); p.game().Challenge.Name != "Pair" {
		t.Errorf("the game is %+v", p.game())
	}
}
