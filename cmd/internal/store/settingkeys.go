package store

import (
	"fmt"
	"strconv"
	"strings"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/game"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// setting is one key of the settings file, tied to a field of Settings.
type setting struct {
	key, comment string
	value        string // as TOML
	parse        func(text string) error
}

// keysOf lists the file's keys in the order in which they are written.
func keysOf(s *Settings) []setting {
	return []setting{
		freeText("language", `The window's language, such as "fr" or "zh_TW"; "" follows the system`, &s.Language),
		freeText("name", "Your name, as friends see it", &s.Name),
		address("site", `The web app's address, so that Share gives links`, &s.Site),
		address("server", "The server that keeps your new matches", &s.Server),
		choice("theme", "Colours", &s.Theme, themeNames),
		toggle("gentle", "No flashes, shaking or confetti", &s.Gentle),
		toggle("colour_blind", "Use the colour-blind palette", &s.ColourBlind),
		number("scale", "Size of text and buttons", &s.Scale, MinScale, MaxScale),
		choice("animation", "Speed of animation", &s.Animation, speedNames),
		choice("quality", "Drawing", &s.Quality, qualityNames),
		number("volume", "Volume of sound", &s.Volume, 0, MaxVolume),
		toggle("mute", "Play no sound", &s.Mute),
		toggle("full_screen", "Fill the screen", &s.FullScreen),
		{"window", "The window's width and height.", fmt.Sprintf(`"%dx%d"`, s.Window.W, s.Window.H), s.Window.parse},
		toggle("confirm_click", "Align: a move takes a second click", &s.ConfirmClick),
		toggle("threats", "Align: mark the spheres that would score", &s.Threats),
		toggle("random_start", "Align: toss a coin for who starts", &s.RandomStart),
		toggle("follow", "Align: play under the follow rule", &s.Follow),
		toggle("custom_setup", "Align: set the target and the opening yourself", &s.CustomSetup),
		toggle("idle_hint", "Match-3: show a swap after a pause", &s.IdleHint),
	}
}

func choice[T ~uint8](key, about string, field *T, names []string) setting {
	comment := about + `: "` + strings.Join(names, `", "`) + `".`
	return setting{key, comment, strconv.Quote(names[*field]), func(text string) error {
		i, err := textfile.Choose(usererr.Term(key), text, names)
		*field = T(i)
		return err
	}}
}

func freeText(key, about string, field *string) setting {
	return setting{key, about + ".", quoteTOML(*field), func(text string) error {
		*field = oneLine(text)
		return nil
	}}
}

func address(key, about string, field *string) setting {
	return setting{key, about + `; "" for none.`, quoteTOML(*field), func(text string) (err error) {
		*field, err = sharecode.ParseSite(text)
		return err
	}}
}

// quoteTOML needs no other escapes, since the text has no control characters.
func quoteTOML(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}

func toggle(key, about string, field *bool) setting {
	return setting{key, about + ": true or false.", strconv.FormatBool(*field), func(text string) (err error) {
		if *field, err = strconv.ParseBool(strings.ToLower(text)); err != nil {
			return usererr.New("%s is true or false, not %.40q", key, text)
		}
		return nil
	}}
}

func number[T int | float64](key, about string, field *T, least, most T) setting {
	comment := fmt.Sprintf("%s, from %v to %v.", about, least, most)
	return setting{key, comment, fmt.Sprint(*field), func(text string) error {
		n, err := strconv.ParseFloat(text, 64)
		if inRange := n >= float64(least) && n <= float64(most); err != nil || !inRange {
			return usererr.New("%s is a number from %v to %v, not %.40q", key, least, most, text)
		}
		if float64(T(n)) != n {
			return usererr.New("%s is a whole number, not %.40q", key, text)
		}
		*field = T(n)
		return nil
	}}
}

func (w *WindowSize) parse(text string) error {
	var size game.Size
	if size.UnmarshalText([]byte(text)) != nil || size.D != 1 || min(size.W, size.H) < minWindow || max(size.W, size.H) > maxWindow {
		return usererr.New(`window is written as "1280x720", with sides from %d to %d, not %.40q`, minWindow, maxWindow, text)
	}
	*w = WindowSize{size.W, size.H}
	return nil
}
