package search

import (
	"slices"

	"tetrad/game"
	"tetrad/game/match3/internal/cascade"
)

// The reasons for a swap, the weightiest first. All but the last three speak of
// its first wave, which no refill can change. A swap has at least one.
const (
	// MeetsGoal: the swap wins the level.
	MeetsGoal game.ReasonKind = "meets-goal"
	// Combines: two special cubes go off together. Number counts the cubes that go, and the group is what they hit.
	Combines game.ReasonKind = "combines"
	// FiresRainbow, FiresBomb and FiresLine name the strongest special cube that goes off. Number and group are as for Combines.
	FiresRainbow game.ReasonKind = "fires-rainbow"
	FiresBomb    game.ReasonKind = "fires-bomb"
	FiresLine    game.ReasonKind = "fires-line"
	// MakesRainbow, MakesBomb and MakesLine name the strongest special cube that is made. The group is the cells of the runs.
	MakesRainbow game.ReasonKind = "makes-rainbow"
	MakesBomb    game.ReasonKind = "makes-bomb"
	MakesLine    game.ReasonKind = "makes-line"
	// In the next six, Number counts the cells of the group: keys that fall or
	// leave, obstacles that lose a layer, or cubes of a colour still to collect.
	LowersKeys   game.ReasonKind = "lowers-keys"
	ClearsMoss   game.ReasonKind = "clears-moss"
	HitsCrates   game.ReasonKind = "hits-crates"
	BreaksChains game.ReasonKind = "breaks-chains"
	ThawsFrost   game.ReasonKind = "thaws-frost"
	Collects     game.ReasonKind = "collects"
	// Clears is the reason when there is no other: Number cubes go.
	Clears game.ReasonKind = "clears"
	// One of these may follow Clears, if it came true with each of a dozen refills:
	// a later wave makes a special cube, the next swap can make one, or there is a second wave.
	CascadesToSpecial game.ReasonKind = "cascades-to-special"
	PreparesSpecial   game.ReasonKind = "prepares-special"
	Cascades          game.ReasonKind = "cascades"
)

var (
	fires = [...]game.ReasonKind{game.Line: FiresLine, game.Bomb: FiresBomb, game.Rainbow: FiresRainbow}
	makes = [...]game.ReasonKind{game.Line: MakesLine, game.Bomb: MakesBomb, game.Rainbow: MakesRainbow}
	// goalReasons are in the order of their weight.
	goalReasons = []game.ReasonKind{LowersKeys, ClearsMoss, HitsCrates, BreaksChains, ThawsFrost, Collects}
)

// firstWave is what a swap does before any new cube matters.
type firstWave struct {
	// made and fired are the strongest special cubes.
	made, fired game.Power
	// runs are the cells that were hit by no special cube.
	hit, runs []int
	cleared   int
	groups    map[game.ReasonKind][]int
	left      cascade.Tally
}

// explain returns the reasons for a legal swap.
func explain(rules *cascade.Rules, p *cascade.Position, swap cascade.Swap) (reasons []game.Reason) {
	wave := watchFirstWave(rules, p, swap)
	add := func(kind game.ReasonKind, number int, cells []int) {
		reasons = append(reasons, game.Reason{Kind: kind, Number: number, Groups: [][]int{cells}})
	}
	if rules.Met(&cascade.Position{Left: wave.left}) {
		reasons = append(reasons, game.Reason{Kind: MeetsGoal})
	}
	switch {
	case p.Cubes[swap.A].Power != game.Plain && p.Cubes[swap.B].Power != game.Plain:
		add(Combines, wave.cleared, wave.hit)
	case wave.fired != game.Plain:
		add(fires[wave.fired], wave.cleared, wave.hit)
	}
	if wave.made != game.Plain {
		add(makes[wave.made], 0, wave.runs)
	}
	for _, kind := range goalReasons {
		if cells := wave.groups[kind]; len(cells) > 0 {
			add(kind, len(cells), cells)
		}
	}
	if len(reasons) == 0 {
		add(Clears, wave.cleared, wave.hit)
		if kind := sequel(rules, p, swap); kind != "" {
			reasons = append(reasons, game.Reason{Kind: kind})
		}
	}
	return reasons
}

func watchFirstWave(rules *cascade.Rules, p *cascade.Position, swap cascade.Swap) firstWave {
	field := rules.NewField(p, 0)
	field.Narrate = true
	field.Play(swap)
	w := firstWave{cleared: field.Waves[0], groups: map[game.ReasonKind][]int{}, left: p.Left}
	var blasted []int
	for _, step := range field.Steps {
		if step.Wave > 1 || step.Kind == game.Dropped {
			break
		}
		w.left.Count(step)
		if kind := goalReason(rules, p, step); kind != "" && !slices.Contains(w.groups[kind], step.From) {
			w.groups[kind] = append(w.groups[kind], step.From)
		}
		switch {
		case step.Kind == game.Fired:
			w.fired, blasted = max(w.fired, step.Piece.Power), append(blasted, step.To)
		case step.Kind == game.Appeared && len(w.hit) > 0: // after the cubes have gone, so no gift of a rainbow
			w.made = max(w.made, step.Piece.Power)
		case step.Kind == game.Unchained || step.Kind == game.Went && step.Piece.Kind == game.Cube:
			w.hit = append(w.hit, step.From)
			if !slices.Contains(blasted, step.From) {
				w.runs = append(w.runs, step.From)
			}
		}
	}
	return w
}

// goalReason returns what a step does for a level, if anything.
func goalReason(rules *cascade.Rules, p *cascade.Position, step game.Step) game.ReasonKind {
	wanted := func(goal cascade.Counter) bool { return slices.Contains(rules.Goals(), goal) && p.Left[goal] > 0 }
	switch went := step.Kind == game.Went; {
	case step.Kind == game.Fell && step.Piece.Kind == game.Key:
		return LowersKeys
	case went && step.Piece.Kind == game.Moss:
		return ClearsMoss
	case step.Kind == game.Cracked || went && step.Piece.Kind == game.Crate:
		return HitsCrates
	case step.Kind == game.Unchained:
		return BreaksChains
	case step.Kind == game.Thawed && wanted(cascade.Frost):
		return ThawsFrost
	case went && step.Piece.Power != game.Rainbow && wanted(cascade.Counter(step.Piece.Value)):
		return Collects
	}
	return ""
}
