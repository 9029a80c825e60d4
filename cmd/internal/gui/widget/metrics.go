package widget

const (
	// The wide layouts hold in any window of at least this many screen units.
	wideWidth, wideHeight = 800, 600
	// The compact ones hold down to this size. A window that is smaller still shows them scaled.
	leastWidth, leastHeight = 320, 240
	// A tablet shows them enlarged, so that its shorter side has this many units.
	tabletSide = 620
)

// FingerSize is the least width and height of a control in a compact layout, at the normal text size.
const FingerSize = 44

// Metrics say which layout a window gets, and how large its controls are.
type Metrics struct {
	// Compact is true on a touch screen and in a small window. Controls then suit a finger, and text wraps but never shrinks.
	Compact bool
	// Tall says that a compact window is upright, so that parts stand one under another.
	Tall bool
	// Row is the height of a control, Tool the side of an icon button, and Rim the margin around a screen.
	Row, Tool, Rim float32
}

// measure returns the metrics of a window, and its pixels to a screen unit.
func measure(in Input, magnify float32) (m Metrics, scale float32) {
	w, h := float32(max(in.Width, 1)), float32(max(in.Height, 1))
	// A large window gets a larger interface even if its display does not ask for one.
	scale = max(in.Density, min(w/1600, h/900))
	if in.Touch {
		scale = max(in.Density, min(w, h)/tabletSide)
	}
	scale = max(min(scale, w/leastWidth, h/leastHeight)*magnify, 0.1)
	if !in.Touch && w/scale+slack >= wideWidth && h/scale+slack >= wideHeight {
		return Metrics{Row: 36, Tool: 32, Rim: Margin}, scale
	}
	// Larger text makes a control only as much larger as its label needs.
	finger := FingerSize / magnify
	return Metrics{Compact: true, Tall: w < 1.2*h, Row: max(finger, 30), Tool: max(finger, 24), Rim: 12 / max(magnify, 1)}, scale
}
