package text

import (
	"maps"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	normal "golang.org/x/text/unicode/norm"
)

// Request asks for a font that has a letter.
type Request struct {
	Letter rune
	Bold   bool
	// Traditional prefers the forms that Chinese characters have in Taiwan and Hong Kong.
	Traditional bool
}

// Finder returns a font that meets a request, or nil. It may be slow, and is never called during a frame.
type Finder func(Request) *font.Font

// FirstCJK is where the scripts and punctuation of East Asia begin in Unicode.
const FirstCJK = 0x2e80

// Families lists the families of fonts to try for a letter, best first. One font often
// holds the Chinese characters of several regions, so the right one is asked for by name.
func Families(letter rune, traditional bool) []string {
	switch {
	case letter < FirstCJK:
		return []string{"sans-serif"}
	case traditional:
		return []string{"Noto Sans CJK TC", "Source Han Sans TC", "Microsoft JhengHei", "PingFang TC", "Heiti TC", "sans-serif"}
	default:
		return []string{"Noto Sans CJK SC", "Source Han Sans SC", "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "sans-serif"}
	}
}

// FaceID is a place in fontSet.faces. The built-in faces come first, so a Weight is one too.
type FaceID uint8

// notYet stands for a face that is still being looked for. Nothing is drawn in it.
const notYet FaceID = 255

// fontSet chooses a face for each letter: the built-in one if it can, or else the Painter's or one that a Finder
// supplies in the background. Text that needs no more than the built-in faces never calls the Finder.
type fontSet struct {
	find        Finder
	painter     Painter
	traditional bool

	faces []*font.Face
	// styles says, for each face, what request it answered, less the letter.
	styles []Request
	// answered is false for a request that is waiting or being looked up, and true after that.
	answered map[Request]bool
	waiting  []Request
	// answers is not nil while a search runs.
	answers chan map[Request]*font.Font
}

func newFontSet(find Finder) fontSet {
	s := fontSet{find: find, answered: map[Request]bool{}, styles: make([]Request, Bold+1)}
	for _, parsed := range builtIn() {
		s.faces = append(s.faces, font.NewFace(parsed))
	}
	return s
}

// faceFor returns the face for one letter with its accents, and whether that face has it.
func (s *fontSet) faceFor(weight Weight, letter []rune) (id FaceID, found bool) {
	if covers(s.faces[weight], letter) {
		return FaceID(weight), true
	}
	letter = []rune(normal.NFC.String(string(letter)))
	if covers(s.faces[weight], letter) {
		return FaceID(weight), true
	}
	if s.painter != nil {
		return Painted, true
	}
	style := Request{Bold: weight == Bold, Traditional: s.traditional}
	for i := int(Bold) + 1; i < len(s.faces); i++ {
		if s.styles[i] == style && covers(s.faces[i], letter) {
			return FaceID(i), true
		}
	}
	request := style
	request.Letter = letter[slices.IndexFunc(letter, func(r rune) bool { return lacks(s.faces[weight], r) })]
	done, asked := s.answered[request]
	if !asked {
		s.answered[request] = false
		s.waiting = append(s.waiting, request)
	}
	if !done {
		return notYet, true
	}
	return FaceID(weight), false
}

func covers(face *font.Face, letters []rune) bool {
	return !slices.ContainsFunc(letters, func(r rune) bool { return lacks(face, r) })
}

// lacks is false of spaces and invisible marks, for which the shaper needs no glyph.
func lacks(face *font.Face, r rune) bool {
	_, has := face.NominalGlyph(r)
	return !has && !unicode.In(r, unicode.Z, unicode.C, unicode.Variation_Selector)
}

// searching reports whether some letter still waits for its face.
func (s *fontSet) searching() bool { return s.answers != nil || len(s.waiting) > 0 }

// search starts to look up the waiting requests, unless earlier ones are being looked up.
func (s *fontSet) search() {
	if s.answers != nil || len(s.waiting) == 0 {
		return
	}
	find, requests, answers := s.find, s.waiting, make(chan map[Request]*font.Font, 1)
	s.waiting, s.answers = nil, answers
	go func() {
		fonts := map[Request]*font.Font{}
		for _, request := range requests {
			fonts[request] = find(request)
		}
		answers <- fonts
	}()
}

// adopt takes in the result of a search.
func (s *fontSet) adopt(fonts map[Request]*font.Font) {
	s.answers = nil
	// In order, so that the same text gets the same faces every time.
	for _, request := range slices.SortedFunc(maps.Keys(fonts), func(a, b Request) int { return int(a.Letter - b.Letter) }) {
		s.answered[request] = true
		if fonts[request] != nil {
			s.add(fonts[request], request)
		}
	}
}

// add keeps a font if it is new and has an outline for the letter, which fonts of coloured emoji do not.
func (s *fontSet) add(found *font.Font, request Request) {
	style := Request{Bold: request.Bold, Traditional: request.Traditional}
	for i, face := range s.faces {
		if face.Font == found && s.styles[i] == style {
			return
		}
	}
	face, weight := font.NewFace(found), font.WeightNormal
	if request.Bold {
		weight = font.WeightBold
	}
	face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(weight)}})
	id, has := face.NominalGlyph(request.Letter)
	if outline, _ := face.GlyphDataOutline(id); has && len(outline.Segments) > 0 && len(s.faces) < int(Painted) {
		s.faces, s.styles = append(s.faces, face), append(s.styles, style)
	}
}
