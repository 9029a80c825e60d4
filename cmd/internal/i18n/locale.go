package i18n

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

var (
	localeCharset = regexp.MustCompile(`\.[^@]*`)
	// modifierScripts holds the modifiers of a locale that name a script.
	modifierScripts = map[string]string{"latin": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva", "arabic": "Arab", "hant": "Hant", "hans": "Hans"}
)

// parseLocale reads a tag such as zh-Hans, or a POSIX name such as sr_RS.UTF-8@latin.
// A modifier that is no script becomes a private subtag, as in ca-x-valencia.
func parseLocale(name string) (language.Tag, bool) {
	name, modifier, _ := strings.Cut(localeCharset.ReplaceAllString(name, ""), "@")
	if script, ok := modifierScripts[strings.ToLower(modifier)]; ok {
		base, region, _ := strings.Cut(strings.ReplaceAll(name, "_", "-"), "-")
		name = strings.TrimSuffix(base+"-"+script+"-"+region, "-")
	} else if modifier != "" {
		name += fmt.Sprintf("-x-%.8s", modifier)
	}
	tag, err := language.Parse(name)
	return tag, err == nil && !tag.IsRoot()
}

func modifierOf(tag language.Tag) string {
	_, modifier, _ := strings.Cut(tag.String(), "-x-")
	return modifier
}

// serving returns the tags that can serve a locale, the best first: those of its language and script in
// gettext's order (ca_ES@valencia, ca@valencia, ca_ES, ca), and last the bare language in another script.
func serving(wanted language.Tag, tags []language.Tag) []language.Tag {
	base, _, region := wanted.Raw()
	tags = slices.DeleteFunc(slices.Clone(tags), func(tag language.Tag) bool {
		return !sameWriting(tag, wanted) && tag.String() != base.String()
	})
	if len(tags) == 0 {
		return nil
	}
	_, i, _ := language.NewMatcher(tags).Match(wanted) // It settles a choice among other regions.
	nearest := tags[i]
	rank := func(tag language.Tag) []uint64 {
		_, _, tagRegion := tag.Raw()
		return []uint64{
			truth(sameWriting(tag, wanted)),
			truth(modifierOf(tag) == modifierOf(wanted)), truth(modifierOf(tag) == ""),
			truth(tagRegion == region), truth(tagRegion == language.Region{}), truth(tag == nearest),
		}
	}
	slices.SortFunc(tags, func(a, b language.Tag) int {
		return cmp.Or(slices.Compare(rank(b), rank(a)), strings.Compare(a.String(), b.String()))
	})
	return tags
}

// sameWriting reports whether two tags have one language and script.
func sameWriting(a, b language.Tag) bool {
	baseA, _ := a.Base()
	baseB, _ := b.Base()
	scriptA, _ := a.Script()
	scriptB, _ := b.Script()
	return baseA == baseB && scriptA == scriptB
}
