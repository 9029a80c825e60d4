// Package fonts finds the fonts that are installed, for the letters that the built-in ones lack.
package fonts

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"sync"

	"tetrad/cmd/internal/gui/text"

	"github.com/adrg/xdg"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

var installed struct {
	sync.Mutex
	fonts *fontscan.FontMap
}

// Find is the text.Finder for the fonts that are installed. Its first call looks through them.
func Find(request text.Request) *font.Font {
	installed.Lock()
	defer installed.Unlock()
	if installed.fonts == nil {
		installed.fonts = scanFonts()
	}
	query := fontscan.Query{Families: text.Families(request.Letter, request.Traditional)}
	if request.Bold {
		query.Aspect.Weight = font.WeightBold
	}
	installed.fonts.SetQuery(query)
	installed.fonts.SetScript(language.LookupScript(request.Letter))
	if face := installed.fonts.ResolveFace(request.Letter); face != nil {
		return face.Font
	}
	return nil
}

// scanFonts indexes the installed fonts. The library fails unless it can write its index, so
// that goes to a temporary folder if the user's cache is read-only, or if TETRAD_HOME rules it out.
func scanFonts() *fontscan.FontMap {
	cache := filepath.Join(xdg.CacheHome, "tetrad")
	if os.Getenv("TETRAD_HOME") != "" || os.MkdirAll(cache, 0o700) != nil {
		cache, _ = os.MkdirTemp("", "tetrad-") // given no folder, the library picks one
		defer func() { _ = os.RemoveAll(cache) }()
	}
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	_ = fonts.UseSystemFonts(cache) // an empty map finds nothing, which callers allow for
	return fonts
}
