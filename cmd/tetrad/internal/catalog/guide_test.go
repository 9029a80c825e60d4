package catalog

import (
	"fmt"
	"slices"
	"testing"

	"tetrad/game"
)

func TestSamplesAreGamesInProgress(t *testing.T) {
	for _, g := range All() {
		if session, err := game.Open(g.Rules, g.Sample()); err != nil || session.Over() {
			t.Errorf("%s: the sample is over, or does not open: %v", g.Name, err)
		}
	}
}

func TestLessonsTellTheTruth(t *testing.T) {
	for _, g := range All() {
		for _, lesson := range g.Lessons() {
			session, err := game.Open(g.Rules, lesson.Record)
			if err != nil || len(lesson.Script) == 0 {
				t.Fatalf("%s: no script, or %v", lesson.Title, err)
			}
			for _, beat := range lesson.Script {
				steps, err := session.Play(beat.Move)
				if err != nil {
					t.Errorf("%s: %s: %v", lesson.Title, beat.Move, err)
					break
				}
				if slices.ContainsFunc(steps, func(s game.Step) bool { return s.Kind == game.Shuffled }) {
					t.Errorf("%s: a reshuffle hides what %s did", lesson.Title, beat.Move)
				}
				var claimed int
				if _, err := fmt.Sscanf(beat.Says, "+%d", &claimed); err == nil && claimed != game.Points(steps) {
					t.Errorf("%s: %q earns %d", lesson.Title, beat.Says, game.Points(steps))
				}
			}
		}
	}
}

func TestKnobsSpanJustWhatTheRulesOffer(t *testing.T) {
	for _, g := range All() {
		if g.Knobs == nil {
			continue
		}
		for _, offer := range g.Offers() {
			for i := range g.Knobs(offer) {
				checkKnob(t, g, offer, i)
			}
		}
	}
}

func checkKnob(t *testing.T, g Game, offer game.Record, i int) {
	t.Helper()
	knob := g.Knobs(offer)[i]
	deal := func(value int) (game.Record, error) {
		record := offer
		knob.Set(&record, value)
		_, whole, err := g.Rules(record)
		return whole, err
	}
	high := max(knob.High, len(knob.Words)-1)
	for _, value := range []int{knob.Low, high} {
		if whole, err := deal(value); err != nil || g.Knobs(whole)[i].Value != value {
			t.Errorf("%s %v: %s does not hold at %d: %v", g.Name, offer.Size, knob.Label, value, err)
		}
	}
	if knob.Words == nil {
		if _, err := deal(high + 1); err == nil {
			t.Errorf("%s %v: %s could go past %d", g.Name, offer.Size, knob.Label, high)
		}
	}
}
