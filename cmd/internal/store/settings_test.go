package store

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// changed differs from the defaults in every field that format 1 began with.
var changed = Settings{
	Theme: Light, ColourBlind: true, Scale: 1.25, Animation: None, Quality: Rich, Volume: 35, FullScreen: true,
	Window: WindowSize{1600, 900}, ConfirmClick: true, Threats: true, IdleHint: false,
}

func asUTF16(t testing.TB, text string) string {
	encoded, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	must(t, err)
	return encoded
}

func TestSettingsAsPeopleSaveThem(t *testing.T) {
	clean := string(encodeSettings(changed))
	for name, text := range map[string]string{
		"clean":        clean,
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":       asUTF16(t, clean),
		"Windows-1252": "# r\xe9glages\n" + clean,
		"pasted":       strings.ReplaceAll(clean, " ", "\u00a0"),
		"capitals":     strings.ToUpper(clean),
		"loose values": strings.NewReplacer("= 35", "= 35.0", "= 1.25", `= "1.25"`, "1600x900", " 1600 × 900 ", "format = 1", "").Replace(clean),
	} {
		got, err := decodeSettings(name, []byte(text))
		must(t, err)
		equal(t, name, got.Settings, changed)
		equal(t, name+"'s warnings", got.warnings, nil)
	}
}

func TestAnUnknownKeyIsKeptAndReported(t *testing.T) {
	s := openEmpty(t)
	put(t, s.SettingsPath(), "volume = 20\ncolor_blind = True\n[Future]\nSkin = 'Oak'\n")
	settings := s.Settings()
	equal(t, "volume", settings.Volume, 20)
	contains(t, fmt.Sprint(told(s)), `line 2: unknown key "color_blind"`, `did you mean "colour_blind"`, `line 3: unknown key "Future"`)

	settings.Volume = 30
	s.SetSettings(settings)
	s = reopen(t, s)
	equal(t, "settings", s.Settings(), settings)
	contains(t, contents(t, s.SettingsPath()), "color_blind = True", "[Future]\nSkin = 'Oak'")
}

func TestTextSettingsKeepTheirCase(t *testing.T) {
	s, settings := openEmpty(t), DefaultSettings()
	settings.Language, settings.Name = "zh_TW", `Zoë "Z" \ McKay = TRUE`
	s.SetSettings(settings)
	equal(t, "settings", reopen(t, s).Settings(), settings)
}

func TestKeysLeftOutTakeTheirDefaults(t *testing.T) {
	want := DefaultSettings()
	want.Volume = 0
	got, err := decodeSettings("settings.toml", []byte("volume = 0"))
	must(t, err)
	equal(t, "settings", got.Settings, want)
}

func TestBadSettingsNameThePlaceAndTheCause(t *testing.T) {
	for line, cause := range map[string]string{
		`theme = "drak"`:                        `did you mean "dark"`,
		`theme = 1`:                             `unknown theme "1"`,
		`theme = dark`:                          "",
		"theme = " + strings.Repeat("[", 60000): "",
		`volume = 101`:                          "from 0 to 100",
		`volume = 1.5`:                          "whole number",
		`scale = nan`:                           "from 0.75 to 2",
		`threats = "perhaps"`:                   "true or false",
		`window = "10x10"`:                      "from 200 to 16384",
		`format = 0`:                            "format is a number",
		`QUALITY = "rich"`:                      "quality",
	} {
		got, err := decodeSettings("settings.toml", []byte("quality = 'rich'\n\n"+line+"\nname = 'Kim'"))
		must(t, err)
		want := DefaultSettings()
		want.Quality, want.Name = Rich, "Kim"
		equal(t, line, got.Settings, want)
		equal(t, "warnings of "+line, len(got.warnings), 1)
		contains(t, got.warnings[0].Error(), "settings.toml: line 3: ", cause)
	}
}

func TestABadValueFallsBackAloneAndStaysInTheFile(t *testing.T) {
	const text = "language = \"fr\"\ncolour_blind = true\nscale = 2.5\n"
	s, want := openEmpty(t), DefaultSettings()
	put(t, s.SettingsPath(), text)
	want.Language, want.ColourBlind = "fr", true
	equal(t, "settings", s.Settings(), want)
	oneNotice(t, s, UnusedSetting, "line 3", "from 0.75 to 2")
	want.Volume = 5
	s.SetSettings(want)
	s.Flush()
	equal(t, "the file", contents(t, s.SettingsPath()), text+"volume = 5\n")
}

func TestOnlyTheChangedValueIsWritten(t *testing.T) {
	for before, after := range map[string]string{
		"# Mine\n  Name = 'No. #1'  # me\nvolume=3": "# Mine\n  Name = \"Kim\"  # me\nvolume=3\n",
		"name = Sam # unquoted\r\nvolume = 3\r\n":   "name = \"Kim\" # unquoted\r\nvolume = 3\r\n",
		"name = \"\"\"\nSam\"\"\"\nvolume = 3\n":    "name = \"Kim\"\nvolume = 3\n",
		"name = \"Sam\nvolume = 3\n":                "name = \"Kim\"\nvolume = 3\n",
		"name = 'A'\nname = 'B'\n":                  "name = 'A'\nname = \"Kim\"\n",
		"# name = 'A'\n[friend]\nname = 'Sam'\n":    "# name = 'A'\nname = \"Kim\"\n[friend]\nname = 'Sam'\n",
	} {
		s := openEmpty(t)
		put(t, s.SettingsPath(), before)
		settings := s.Settings()
		settings.Name = "Kim"
		s.SetSettings(settings)
		equal(t, "settings", reopen(t, s).Settings(), settings)
		equal(t, before, contents(t, s.SettingsPath()), after)
	}
}

func TestSettingsPastTheLimitAreRefused(t *testing.T) {
	_, err := decodeSettings("settings.toml", []byte(strings.Repeat("#", maxSettingsKiB<<10+1)))
	contains(t, fmt.Sprint(err), "64 KiB")
}

func TestWhateverIsSetCanBeReadAgain(t *testing.T) {
	s := openEmpty(t)
	s.SetSettings(Settings{Scale: math.NaN(), Volume: 900, Animation: 9}) // with the 0×0 of a minimised window
	want := Settings{Scale: MinScale, Volume: MaxVolume, Animation: SystemSpeed, Window: WindowSize{minWindow, minWindow}}
	equal(t, "from memory", s.Settings(), want)
	equal(t, "from disk", reopen(t, s).Settings(), want)
}

func TestSlowerSpeedsTakeLonger(t *testing.T) {
	if None.Factor() != 0 || Fast.Factor() <= 0 || Fast.Factor() >= 1 || Normal.Factor() != 1 || Slow.Factor() <= 1 {
		t.Error("the factors are out of order")
	}
}

func FuzzSettings(f *testing.F) {
	f.Add(encodeSettings(changed))
	f.Add([]byte(asUTF16(f, "Format = 1.0\r\nVolume = 0x10\r\n[a.b]\r\nc = {d = [1979-05-27]}")))
	f.Fuzz(func(t *testing.T, data []byte) {
		settings, err := decodeSettings("settings.toml", data)
		if err != nil {
			if text := err.Error(); !strings.HasPrefix(text, "settings.toml: ") || len(text) > 1500 {
				t.Fatalf("the error is %q", text)
			}
			return
		}
		equal(t, "in range", settings.clamped(), settings.Settings)
		want := settings.Settings
		want.Volume = (want.Volume + 1) % MaxVolume
		volume := keysOf(&want)[slices.IndexFunc(keysOf(&want), func(k setting) bool { return k.key == "volume" })]
		if again, err := decodeSettings("settings.toml", []byte(settings.with(volume))); err == nil {
			equal(t, "changed and read", again.Settings, want)
		}
	})
}

func TestMuteKeepsTheVolume(t *testing.T) {
	got, err := decodeSettings("settings.toml", []byte("volume = 40\nmute = true"))
	must(t, err)
	equal(t, "volume and loudness", [2]int{got.Volume, got.Loudness()}, [2]int{40, 0})
}
