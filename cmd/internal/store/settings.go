package store

import (
	"fmt"
	"runtime"
	"strings"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice/textfile"
)

// The range of Settings.Scale, Settings.Volume and each side of Settings.Window.
const (
	MinScale  = 0.75
	MaxScale  = 2.0
	MaxVolume = 100
	minWindow = 200
	maxWindow = 16384
)

// Settings are the player's preferences.
type Settings struct {
	// Language is a tag such as "fr" or "zh_TW". If it is empty, the window follows the system.
	Language string
	// Name is the player's, as friends see it. It is empty until it has been asked for.
	Name string
	// Site is the address of the web app, for the links that the desktop shares. It may be empty.
	Site string
	// Server is the site at which the desktop game keeps new matches. It is empty until the player has chosen one.
	Server string

	Theme       Theme
	ColourBlind bool
	Scale       float64 // of text, and of the controls around it
	Animation   Speed
	// Gentle leaves out flashes, shaking and confetti.
	Gentle     bool
	Quality    Quality
	Volume     int
	Mute       bool // which keeps the volume for later
	FullScreen bool
	Window     WindowSize
	// ConfirmClick makes a move in Align take a second click.
	ConfirmClick bool
	// Threats marks the spheres in Align that would score.
	Threats bool
	// RandomStart tosses a coin for who starts a match of Align from its set-up.
	RandomStart bool
	// Follow has the ladder and the set-up of Align use the follow rule.
	Follow bool
	// CustomSetup has that set-up use the player's own target and opening, in place of those recommended.
	CustomSetup bool
	// IdleHint shows a swap in Match-3 after a pause.
	IdleHint bool
}

// Rule returns Align's rule, as a record has it.
func (s Settings) Rule() string {
	if s.Follow {
		return align.FollowRule
	}
	return ""
}

// WindowSize is in the window system's units.
type WindowSize struct{ W, H int }

// DefaultSettings returns the settings of a new player. Only a browser tells the system's wishes.
func DefaultSettings() Settings {
	s := Settings{Scale: 1, Animation: Normal, Volume: 70, Window: WindowSize{1280, 720}, Threats: true, IdleHint: true}
	if runtime.GOOS == "js" {
		s.Theme, s.Animation = SystemTheme, SystemSpeed
	}
	return s
}

// Loudness returns the volume in force.
func (s Settings) Loudness() int {
	if s.Mute {
		return 0
	}
	return s.Volume
}

// Settings returns the settings in force: the file's when it was first read, with this copy's changes.
func (s *Store) Settings() Settings { return s.settings.get() }

// SetSettings brings each number into its range, and writes the keys that differ from Settings.
func (s *Store) SetSettings(settings Settings) { s.settings.set(settings.clamped()) }

func (s Settings) clamped() Settings {
	if !(s.Scale >= MinScale) { // also true of NaN
		s.Scale = MinScale
	}
	s.Scale = min(s.Scale, MaxScale)
	s.Language, s.Name = oneLine(s.Language), oneLine(s.Name)
	s.Volume = min(max(s.Volume, 0), MaxVolume)
	s.Window = WindowSize{min(max(s.Window.W, minWindow), maxWindow), min(max(s.Window.H, minWindow), maxWindow)}
	s.Theme, s.Animation, s.Quality = min(s.Theme, SystemTheme), min(s.Animation, SystemSpeed), min(s.Quality, Rich)
	return s
}

// oneLine makes text safe to show, and no longer than a name in a record may be.
func oneLine(text string) string {
	return strings.TrimSpace(fmt.Sprintf("%.*s", game.MaxPlayerName, strings.TrimSpace(textfile.Printable(text))))
}

// Theme is a set of colours.
type Theme uint8

// The themes.
const (
	Dark Theme = iota
	Light
	Contrast
	SystemTheme
)

// Speed is how fast things move.
type Speed uint8

// The speeds, from the shortest animations to the longest, and then the system's choice.
const (
	None Speed = iota
	Fast
	Normal
	Slow
	SystemSpeed
)

// Quality is how much the renderer spends on looks.
type Quality uint8

// The qualities. Auto is Plain under software OpenGL and Rich otherwise.
const (
	Auto Quality = iota
	Plain
	Rich
)

var (
	themeNames   = []string{"dark", "light", "contrast", "system"}
	speedNames   = []string{"none", "fast", "normal", "slow", "system"}
	qualityNames = []string{"auto", "plain", "rich"}
)

// String returns the theme's name in the settings file.
func (t Theme) String() string { return themeNames[t] }

// String returns the speed's name in the settings file.
func (s Speed) String() string { return speedNames[s] }

// String returns the quality's name in the settings file.
func (q Quality) String() string { return qualityNames[q] }

// Factor returns what to multiply an animation's duration by; it is 0 for None.
func (s Speed) Factor() float64 {
	return [...]float64{None: 0, Fast: 0.5, Normal: 1, Slow: 1.75, SystemSpeed: 1}[s]
}
