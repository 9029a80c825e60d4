package settings

import (
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"

	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/text"
	"tetrad/cmd/internal/gui/widget"
)

func writeTranslation(t *testing.T, d *screentest.Driver, name, settings string) {
	t.Helper()
	d.Put("languages/"+name, "msgid \"Settings\"\nmsgstr "+settings)
}

func TestTheLanguageFollowsTheSystemUntilOneIsChosen(t *testing.T) {
	d := screentest.New(t)
	writeTranslation(t, d, "it.po", `"Impostazioni"`)
	writeTranslation(t, d, "zh_TW.po", `"設定"`)
	d.Locales = []string{"ja-JP", "it-CH"}
	if d.Open(New(d.Director)); !d.Shows("Impostazioni") {
		t.Fatalf("the system's language is not shown: %v", d.UI.Lines())
	}
	d.Click("Italiano")
	if d.Click("繁體中文"); !d.Shows("設定") || d.UI.Focused() != (widget.ID{Name: "language"}) {
		t.Errorf("the choice did not take effect at once: %v", d.UI.Lines())
	}
	d.Close()

	d = screentest.At(t, d.Files)
	if d.Open(New(d.Director)); !d.Shows("設定") {
		t.Error("the choice was not kept")
	}
	d.Press(widget.Enter)
	if d.Click(languageOption); !d.Shows("Settings") || d.Settings.Language != "" {
		t.Errorf("the first option gives %q", d.Settings.Language)
	}
}

func TestABrokenTranslationIsToldAndCanBeMendedWithoutRestarting(t *testing.T) {
	d := screentest.New(t)
	writeTranslation(t, d, "it.po", `Impostazioni`)
	d.Settings.Language = "it"
	if d.Open(New(d.Director)); !d.Shows("Settings") || !strings.Contains(strings.Join(d.Notices(), ""), "line 2") {
		t.Errorf("told %q", d.Notices())
	}
	writeTranslation(t, d, "it.po", `"Impostazioni"`)
	d.Click("language")
	if d.Click("Italiano"); !d.Shows("Impostazioni") {
		t.Error("the mended file was not read")
	}
}

func TestAnUnknownLanguageInTheSettingsIsTold(t *testing.T) {
	d := screentest.New(t)
	d.Settings.Language, d.Locales = "Deutsch", []string{"fr"}
	if d.Open(New(d.Director)); d.UI.Language().Code() != "fr" || !strings.Contains(strings.Join(d.Notices(), ""), "Deutsch") {
		t.Errorf("in %s, told %q", d.UI.Language().Code(), d.Notices())
	}
}

func TestChineseWithNoFontSaysWhatToInstall(t *testing.T) {
	d := screentest.New(t)
	d.UI.Typesetter = text.NewTypesetter(func(text.Request) *font.Font { return nil })
	writeTranslation(t, d, "zh_CN.po", `"设置"`)
	d.Open(New(d.Director))
	d.Click("language")
	if d.Click("Simplified Chinese"); !d.Shows("Settings") || !strings.Contains(strings.Join(d.Notices(), ""), "fonts-noto-cjk") {
		t.Errorf("told %q, and showed %v", d.Notices(), d.UI.Lines())
	}
}

func TestEnglishNeverLooksForFonts(t *testing.T) {
	d := screentest.New(t)
	d.UI.Typesetter = text.NewTypesetter(func(request text.Request) *font.Font {
		t.Errorf("looked for %q", request.Letter)
		return nil
	})
	d.Open(New(d.Director))
}

func TestTheListOfLanguagesPassesTheAudit(t *testing.T) {
	d := screentest.New(t)
	list := newLanguageDialog(d.Director)
	d.Root = func(c *widget.Context) { list.frame(c, d.Director) }
	d.Audit()
}
