package store

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"tetrad/cmd/internal/store/storage"
	"tetrad/game"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

const (
	settingsName   = storage.Settings + ".toml"
	maxSettingsKiB = 64
)

// settingsFile is settings.toml. It is the player's text, in which the program changes single values.
type settingsFile struct {
	home *home

	once    sync.Once
	mu      sync.Mutex
	inForce Settings
}

func (f *settingsFile) get() Settings {
	const mostWarnings = 3
	f.once.Do(func() {
		f.inForce = DefaultSettings()
		if stored, _ := find(f.home, f.home.Files, settingsName, decodeSettings); stored.exists { // find has told the player
			f.inForce = stored.value.Settings
			for _, warning := range stored.value.warnings[:min(len(stored.value.warnings), mostWarnings)] {
				f.home.tell(Notice{Kind: UnusedSetting, Cause: warning})
			}
		}
	})
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.inForce
}

// reload puts the file in force as it is now.
func (f *settingsFile) reload() {
	f.get()
	if stored, _ := find(f.home, f.home.Files, settingsName, decodeSettings); stored.exists { // find has told the player
		f.mu.Lock()
		defer f.mu.Unlock()
		f.inForce = stored.value.Settings
	}
}

func (f *settingsFile) set(settings Settings) {
	f.get()
	f.mu.Lock()
	defer f.mu.Unlock()
	before := keysOf(&f.inForce)
	for i, k := range keysOf(&settings) {
		if k.value != before[i].value {
			f.home.update("setting "+k.key, func(tx storage.Tx) error { return f.write(tx, k) }, nil)
		}
	}
	f.inForce = settings
}

// write changes one key of the file as it is by then.
func (f *settingsFile) write(tx storage.Tx, k setting) error {
	stored, err := find(f.home, tx, settingsName, decodeSettings)
	if err == nil && !stored.exists {
		stored.value, err = decodeSettings("", encodeSettings(DefaultSettings()))
	}
	if err != nil {
		return err
	}
	text := stored.value.with(k)
	if bytes.ContainsRune(stored.data, '\r') {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return tx.Write(stored.name, []byte(text))
}

// encodeSettings returns a new file, with every key explained.
func encodeSettings(s Settings) []byte {
	text := fmt.Appendf(nil, "# Tetrad's settings. Edit them while the game is closed; "+
		"a key left out takes its default.\nformat = %d\n", format)
	for _, k := range keysOf(&s) {
		text = fmt.Appendf(text, "\n# %s\n%s = %s\n", k.comment, k.key, k.value)
	}
	return text
}

// settingsText is what a settings file says, and where.
type settingsText struct {
	Settings
	// warnings has an error for each line that is not used.
	warnings []error
	// statements are the text, cut up so that each can be read or replaced alone. Those from tables on belong to tables.
	statements []string
	tables     int
	// places holds the last statement of each known key.
	places map[string]int
}

func decodeSettings(name string, data []byte) (settingsText, error) {
	if len(data) > maxSettingsKiB<<10 {
		return settingsText{}, textfile.WithFileName(name, usererr.New("the file is too large; the limit is %d KiB", maxSettingsKiB))
	}
	text, err := textfile.Read(bytes.NewReader(data), 1)
	if err != nil {
		return settingsText{}, textfile.WithFileName(name, err)
	}
	t := settingsText{Settings: DefaultSettings(), statements: statementsOf(text), places: map[string]int{}}
	version, line := format, 1
	for _, statement := range t.statements {
		key, err := t.read(statement, &version)
		if _, twice := t.places[key]; twice && err == nil {
			err = usererr.New("the key %q is given twice", key)
		}
		if err != nil {
			t.warnings = append(t.warnings, textfile.WithFileName(name, usererr.New("line %d: %w", line, err)))
		}
		if tableHeader.MatchString(statement) {
			break
		}
		if key != "" {
			t.places[key] = t.tables
		}
		t.tables, line = t.tables+1, line+strings.Count(statement, "\n")
	}
	if version > format {
		return settingsText{}, textfile.WithFileName(name, game.ErrNewerFormat)
	}
	return t, nil
}

// read takes the value of one statement, unless it is wrong. It returns the key if that is a known one.
func (t *settingsText) read(statement string, version *int) (key string, err error) {
	values, err := parseTOML(statement)
	if err == nil && len(values) == 0 {
		return "", nil
	}
	given, _, _ := strings.Cut(statement, "=")
	given = strings.Trim(given, " \t\n\u00a0\"'")
	for parsed := range values { // there is one, unless the statement is no TOML
		given = parsed
	}
	changed := t.Settings
	keys := append(keysOf(&changed), number("format", "", version, 1, math.MaxInt32))
	names := make([]string, len(keys))
	for i, k := range keys {
		names[i] = k.key
	}
	i, unknown := textfile.Choose("key", given, names)
	if unknown != nil {
		return "", cmp.Or(err, unknown)
	}
	if err == nil {
		err = keys[i].parse(strings.TrimSpace(fmt.Sprint(values[given])))
	}
	if err == nil {
		t.Settings = changed
	}
	return names[i], err
}

// with returns the text with one key's value replaced or added, and all else as it is.
func (t settingsText) with(k setting) string {
	statements := slices.Clone(t.statements)
	if i, ok := t.places[k.key]; ok {
		key, _, _ := strings.Cut(strings.TrimSuffix(statements[i], "\n"), "=")
		statements[i] = strings.TrimRight(key, " ") + " = " + k.value + trailingComment.FindStringSubmatch(statements[i])[1] + "\n"
	} else {
		statements = slices.Insert(statements, t.tables, k.key+" = "+k.value+"\n")
	}
	return strings.Join(statements, "")
}

var (
	tableHeader = regexp.MustCompile(`^[ \t]*\[[^=]*\]`)
	// trailingComment passes over strings, in which # begins no comment.
	trailingComment = regexp.MustCompile(`^(?:[ \t]*(?:"(?:[^"\\]|\\.)*"|'[^']*'|[^# \t\n]))*([ \t]*#.*)?`)
	// bareTruth finds a value of true or false in any letter case, which TOML allows only in lower case.
	bareTruth = regexp.MustCompile(`(?i)^[^=\n]*=[ \t]*(true|false)\b`)
)

// statementsOf cuts a text into lines, but keeps together a value that goes on over several.
func statementsOf(text string) (statements []string) {
	const mostLines = 16
	for lines := slices.Collect(strings.Lines(strings.TrimSuffix(text, "\n") + "\n")); len(lines) > 0; {
		length := 1
		for n := 1; n <= min(len(lines), mostLines) && strings.Contains(lines[0], "="); n++ {
			if _, err := parseTOML(strings.Join(lines[:n], "")); err == nil {
				length = n
				break
			}
		}
		statements, lines = append(statements, strings.Join(lines[:length], "")), lines[length:]
	}
	return statements
}

func parseTOML(statement string) (values map[string]any, err error) {
	statement = bareTruth.ReplaceAllStringFunc(strings.ReplaceAll(statement, "\u00a0", " "), func(line string) string {
		key, value, _ := strings.Cut(line, "=")
		return key + "=" + strings.ToLower(value)
	})
	if err := toml.Unmarshal([]byte(statement), &values); err != nil {
		return nil, fmt.Errorf("%.200s", strings.TrimPrefix(err.Error(), "toml: "))
	}
	return values, nil
}
