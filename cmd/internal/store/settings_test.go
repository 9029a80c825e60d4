package store

import (
	"math"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// changed differs from the defaults in every field of the first release.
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
	clean := string(encodeSettings(settingsFile{Settings: changed}))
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
	}
}

func TestAnUnknownKeyIsKeptAndReported(t *testing.T) {
	s := openEmpty(t)
	put(t, s.SettingsPath(), "volume = 20\ncolor_blind = True\n[Future]\nSkin = 'Oak'\n")
	settings := s.Settings()
	equal(t, "volume", settings.Volume, 20)
	contains(t, strings.Join(told(s), "\n"), `line 2: unknown key "color_blind"`, `did you mean "colour_blind"`, `line 3: unknown key "Future"`)

	settings.Volume = 30
	s.SetSettings(settings)
	s = reopen(t, s)
	equal(t, "settings", s.Settings(), settings)
	contains(t, contents(t, s.SettingsPath()), "color_blind = true", "[Future]\nSkin = 'Oak'")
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
		`theme = "drak"`:      `did you mean "dark"`,
		`theme = 1`:           `unknown theme "1"`,
		`theme = dark`:        "",
		`volume = 101`:        "from 0 to 100",
		`volume = 1.5`:        "whole number",
		`scale = nan`:         "from 0.75 to 2",
		`threats = "perhaps"`: "true or false",
		`window = "10x10"`:    "from 200 to 16384",
		`format = 0`:          "format is a number",
		`QUALITY = "rich"`:    "quality",
	} {
		_, err := decodeSettings("settings.toml", []byte("quality = 'auto'\n\n"+line))
		if err == nil {
			t.Fatalf("%s was accepted", line)
		}
		contains(t, err.Error(), "settings.toml: line 3: ", cause)
	}
}

func TestSettingsPastTheLimitsAreRefused(t *testing.T) {
	for text, cause := range map[string]string{
		strings.Repeat("#", maxSettingsKiB<<10+1): "64 KiB",
		"theme = " + strings.Repeat("[", 60000):   "line 1",
	} {
		_, err := decodeSettings("settings.toml", []byte(text))
		if err == nil {
			t.Fatalf("%.20s… was accepted", text)
		}
		contains(t, err.Error(), cause)
	}
}

func TestWhateverIsSetCanBeReadAgain(t *testing.T) {
	s := openEmpty(t)
	s.SetSettings(Settings{Scale: math.NaN(), Volume: 900, Animation: 9}) // with the 0×0 of a minimised window
	want := Settings{Scale: MinScale, Volume: MaxVolume, Animation: Slow, Window: WindowSize{minWindow, minWindow}}
	equal(t, "from memory", s.Settings(), want)
	equal(t, "from disk", reopen(t, s).Settings(), want)
}

func TestSlowerSpeedsTakeLonger(t *testing.T) {
	if None.Factor() != 0 || Fast.Factor() <= 0 || Fast.Factor() >= 1 || Normal.Factor() != 1 || Slow.Factor() <= 1 {
		t.Error("the factors are out of order")
	}
}

func FuzzSettings(f *testing.F) {
	f.Add(encodeSettings(settingsFile{Settings: changed}))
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
		again, err := decodeSettings("settings.toml", encodeSettings(settings))
		must(t, err)
		equal(t, "written and read", again.Settings, settings.Settings)
	})
}
