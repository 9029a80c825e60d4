package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

const maxSettingsKiB = 64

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
		choice("theme", "Colours", &s.Theme, themeNames),
		toggle("colour_blind", "Use the colour-blind palette", &s.ColourBlind),
		number("scale", "Size of text and buttons", &s.Scale, MinScale, MaxScale),
		choice("animation", "Speed of animation", &s.Animation, speedNames),
		choice("quality", "Drawing", &s.Quality, qualityNames),
		number("volume", "Volume of sound", &s.Volume, 0, MaxVolume),
		toggle("full_screen", "Fill the screen", &s.FullScreen),
		{"window", "The window's width and height.", fmt.Sprintf(`"%dx%d"`, s.Window.W, s.Window.H), s.Window.parse},
		toggle("confirm_click", "Align: a move takes a second click", &s.ConfirmClick),
		toggle("threats", "Align: mark the spheres that would score", &s.Threats),
		toggle("random_start", "Align: toss a coin for who starts", &s.RandomStart),
		toggle("idle_hint", "Match-3: show a swap after a pause", &s.IdleHint),
	}
}

// settingsFile is what settings.toml holds.
type settingsFile struct {
	Settings
	// unknown holds the keys that this version does not know. They are written again as they are.
	unknown map[string]any
	// warnings has one error for each of them.
	warnings []error
}

func encodeSettings(f settingsFile) []byte {
	text := fmt.Appendf(nil, "# Tetrad's settings. Edit them while the game is closed; "+
		"a key left out takes its default.\nformat = %d\n", format)
	for _, k := range keysOf(&f.Settings) {
		text = fmt.Appendf(text, "\n# %s\n%s = %s\n", k.comment, k.key, k.value)
	}
	if unknown, err := toml.Marshal(f.unknown); err == nil && len(f.unknown) > 0 {
		text = fmt.Appendf(text, "\n# This version of Tetrad does not know these keys.\n%s", unknown)
	}
	return text
}

// settingsDecoder reads settings, and tells the player of unknown keys.
func settingsDecoder(d *disk) decoder[settingsFile] {
	return func(name string, data []byte) (settingsFile, error) {
		const mostWarnings = 3
		f, err := decodeSettings(name, data)
		for _, warning := range f.warnings[:min(len(f.warnings), mostWarnings)] {
			d.tell(i18n.Msg("A setting is kept but not used ({cause}).", causeArg(textfile.WithFileName(name, warning))))
		}
		return f, err
	}
}

func decodeSettings(name string, data []byte) (settingsFile, error) {
	text, values, err := parseTOML(data)
	if err != nil {
		return settingsFile{}, textfile.WithFileName(name, err)
	}
	f, err := settingsFrom(text, values)
	return f, textfile.WithFileName(name, err)
}

// bareTruth finds a value of true or false in any letter case, which TOML allows only in lower case.
var bareTruth = regexp.MustCompile(`(?im)^[^=\n]*=[ \t]*(true|false)\b`)

func parseTOML(data []byte) (text string, values map[string]any, err error) {
	if len(data) > maxSettingsKiB<<10 {
		return "", nil, usererr.New("the file is too large; the limit is %d KiB", maxSettingsKiB)
	}
	if text, err = textfile.Read(bytes.NewReader(data), 1); err != nil {
		return "", nil, err
	}
	text = bareTruth.ReplaceAllStringFunc(strings.ReplaceAll(text, "\u00a0", " "), func(line string) string {
		key, value, _ := strings.Cut(line, "=")
		return key + "=" + strings.ToLower(value)
	})
	err = toml.Unmarshal([]byte(text), &values)
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := syntax.Position()
		err = usererr.New("line %d: %.200s", line, strings.TrimPrefix(err.Error(), "toml: "))
	}
	return text, values, err
}

func settingsFrom(text string, values map[string]any) (settingsFile, error) {
	f, version := settingsFile{Settings: DefaultSettings()}, versioned{format}
	keys := append([]setting{number("format", "", &version.Format, 1, math.MaxInt32)}, keysOf(&f.Settings)...)
	names := make([]string, len(keys))
	for i, k := range keys {
		names[i] = k.key
	}
	given := make([]string, len(keys)) // each key as the file spells it
	for _, key := range slices.Sorted(maps.Keys(values)) {
		switch i, err := textfile.Choose("key", key, names); {
		case err != nil:
			f.warnings = append(f.warnings, atKey(text, key, err))
		case given[i] != "":
			return settingsFile{}, atKey(text, given[i], usererr.New("the key %q is given twice", names[i]))
		default:
			given[i] = key
		}
	}
	// The format comes first, since a newer file's other keys may mean anything.
	for i, key := range given {
		if key == "" {
			continue
		}
		if err := cmp.Or(keys[i].parse(strings.TrimSpace(fmt.Sprint(values[key]))), version.check()); err != nil {
			return settingsFile{}, atKey(text, key, err)
		}
		delete(values, key)
	}
	f.unknown = values
	return f, nil
}

// atKey adds to an error the line that begins with a key, since go-toml places only its own errors.
func atKey(text, key string, err error) error {
	for i, line := range strings.Split(text, "\n") {
		if end := strings.IndexAny(line, "=.]"); end >= 0 && strings.Trim(line[:end], " \t[\"'") == key {
			return usererr.New("line %d: %w", i+1, err)
		}
	}
	return err
}

func choice[T ~uint8](key, about string, field *T, names []string) setting {
	comment := about + `: "` + strings.Join(names, `", "`) + `".`
	return setting{key, comment, strconv.Quote(names[*field]), func(text string) error {
		i, err := textfile.Choose(key, text, names)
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
		if *field = T(n); float64(*field) != n {
			return usererr.New("%s is a whole number, not %.40q", key, text)
		}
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
