package main

import (
	"fmt"
	"log"
	"math"

	"tetrad/game"
	"tetrad/game/internal/chance"
	"tetrad/game/slide"
	"tetrad/game/slide/internal/engine"
	"tetrad/game/slide/internal/layout"
)

const (
	// A game gives a sample every sampleEvery moves on average, and is cut off at longestGame.
	sampleEvery, longestGame = 20, 4000
	// playouts is how many times the game is played on from a sample.
	playouts = 4
	// ridge keeps the coefficients of inputs that never vary at zero.
	ridge = 0.05
)

// sample is a move, and the share of the playouts after it that survived.
type sample struct {
	inputs   engine.RiskTerms
	survived float64
}

// fitRisk fits a model for each family of boards, and reports how it does on other games.
func fitRisk() string {
	var others []game.Record
	for _, size := range [][2]int{{2, 2}, {3, 2}, {4, 2}, {6, 2}, {8, 2}, {3, 3}, {4, 3}, {5, 3}, {7, 3}, {4, 4}, {5, 4}, {6, 4}, {5, 5}, {6, 6}} {
		others = append(others, flat(size[0], size[1]))
	}
	source := "package engine\n\n// riskModels holds the coefficients of RiskInputs for each family of boards.\nvar riskModels = [Families]RiskTerms{\n"
	for _, family := range []struct {
		name     string
		boards   []game.Record
		perBoard int
		depth    int // of the search that weighs a sample
	}{{"Classic", slide.Offers()[:1], 16_000, 3}, {"Flat", others, 600, 2}, {"SixWays", slide.Offers()[1:], 1000, 2}} {
		var fitted, unseen []sample
		for _, board := range family.boards {
			plain := engine.New(layoutOf(board), engine.Tuned)
			s := sampler{plain: plain, search: plain, depth: family.depth}
			if family.name == "Classic" {
				s.search = engine.Strongest(plain.Layout)
			}
			fitted = append(fitted, s.collect(family.perBoard, chance.Deal(1))...)
			unseen = append(unseen, s.collect(family.perBoard/4, chance.Deal(2))...)
		}
		model := fit(fitted)
		report(family.name, &model, unseen)
		source += family.name + ": {"
		for _, coefficient := range model {
			source += fmt.Sprintf("%.4f, ", coefficient)
		}
		source += "},\n"
	}
	return source + "}\n"
}

// sampler samples the games of one board. The player whose survival is measured uses the plain engine.
type sampler struct {
	plain, search *engine.Engine
	depth         int
}

// collect samples games of varied skill, in which some moves are random, as a person's slips are.
func (s sampler) collect(n int, source chance.Source) (samples []sample) {
	e, players := s.search, []*engine.Engine{s.plain, s.plain, s.plain, s.search}
	var room [layout.MaxCells]int
	for len(samples) < n {
		var ranks layout.Ranks
		e.Spawn(room[:0], &ranks, &source)
		player, depth, slipOdds := players[source.IntN(len(players))], 1+source.IntN(2), 8<<source.IntN(8)
		for range longestGame {
			if source.IntN(sampleEvery) != 0 && source.IntN(slipOdds) != 0 {
				if !player.Step(&ranks, depth, &source) {
					break
				}
				continue
			}
			choices := e.Choices(&ranks)
			if len(choices) == 0 {
				break
			}
			e.WeighTo(choices, s.depth)
			tried := choices[source.IntN(len(choices))]
			samples = append(samples, sample{e.RiskInputs(&ranks, tried.Worth), survival(s.plain, tried.After, &source)})
			if source.IntN(1+slipOdds/sampleEvery) == 0 {
				ranks = tried.After
				e.Spawn(room[:0], &ranks, &source)
			}
		}
	}
	return samples
}

func survival(e *engine.Engine, after layout.Ranks, source *chance.Source) float64 {
	var room [layout.MaxCells]int
	survived := 0
	for range playouts {
		ranks, moves := after, 0
		e.Spawn(room[:0], &ranks, source)
		for moves < engine.SurvivalMoves && e.Step(&ranks, engine.SurvivalDepth, source) {
			moves++
		}
		survived += moves / engine.SurvivalMoves
	}
	return float64(survived) / playouts
}

// fit is logistic regression by Newton's method. No term of the worth may come out
// positive, or a worse move could get a better chance: one that does is left out.
func fit(samples []sample) (model engine.RiskTerms) {
	const steps, terms, heldAtZero = 12, len(model), 1e12
	var penalties engine.RiskTerms
	for step := 1; step <= steps; step++ {
		var equations [terms][terms + 1]float64
		for i := range terms {
			equations[i][i], equations[i][terms] = ridge+penalties[i], -(ridge+penalties[i])*model[i]
		}
		for _, s := range samples {
			p := model.Chance(&s.inputs)
			for i, x := range s.inputs {
				equations[i][terms] += (s.survived - p) * x
				for j, y := range s.inputs {
					equations[i][j] += p * (1 - p) * x * y
				}
			}
		}
		solve(&equations)
		for i := range model {
			if model[i] += equations[i][terms]; step == steps && i < engine.WorthTerms && model[i] > 1e-6 {
				penalties[i], step = heldAtZero, 0
			}
		}
	}
	return model
}

// solve leaves the solution of positive definite equations in their last column.
func solve(equations *[len(engine.RiskTerms{})][len(engine.RiskTerms{}) + 1]float64) {
	for i := range equations {
		pivot := equations[i]
		for row := range equations {
			factor := equations[row][i]
			if row == i {
				factor--
			}
			for column, x := range pivot {
				equations[row][column] -= factor * x / pivot[i]
			}
		}
	}
}

// report prints the predicted and the real share of survivors, for each fifth of the scale.
func report(name string, model *engine.RiskTerms, samples []sample) {
	var bins [5]struct{ n, predicted, survived float64 }
	for _, s := range samples {
		p := model.Chance(&s.inputs)
		bin := &bins[int(math.Min(p, 0.999)*float64(len(bins)))]
		bin.n, bin.predicted, bin.survived = bin.n+1, bin.predicted+p, bin.survived+s.survived
	}
	for _, bin := range bins {
		if bin.n == 0 {
			continue
		}
		log.Printf("%-8s %5.0f moves rated %.2f survived %.2f", name, bin.n, bin.predicted/bin.n, bin.survived/bin.n)
	}
}
