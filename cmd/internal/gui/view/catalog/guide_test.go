package catalog

import (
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
		_, normalised, err := g.Rules(record)
		return normalised, err
	}
	high := max(knob.High, len(knob.Words)-1)
	for _, value := range []int{knob.Low, high} {
		if normalised, err := deal(value); err != nil || g.Knobs(normalised)[i].Value != value {
			t.Errorf("%s %v: %s does not hold at %d: %v", g.Name, offer.Size, knob.Label, value, err)
		}
	}
	if knob.Words == nil {
		if _, err := deal(high + 1); err == nil {
			t.Errorf("%s %v: %s could go past %d", g.Name, offer.Size, knob.Label, high)
		}
	}
}
