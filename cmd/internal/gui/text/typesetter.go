package text

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
)

// mostTexts bounds the shaped lines that are remembered; past it they are all made anew.
const mostTexts = 4096

// Typesetter turns strings into placed glyphs, and remembers them so that a steady frame allocates nothing.
type Typesetter struct {
	fonts  fontSet
	shaped [Bold + 1]map[string]*Text

	segments  segmenter.Segmenter
	paragraph bidi.Paragraph
	shaper    shaper
}

// NewTypesetter returns a typesetter that asks find for the letters that the built-in font lacks.
func NewTypesetter(find Finder) *Typesetter {
	return &Typesetter{fonts: newFontSet(find), shaped: [...]map[string]*Text{{}, {}, {}}}
}

// PreferTraditional chooses between the traditional and the simplified forms of Chinese characters.
func (t *Typesetter) PreferTraditional(traditional bool) {
	if t.fonts.traditional != traditional {
		t.fonts.traditional = traditional
		t.forget()
	}
}

// Searching reports whether some text has gaps because its fonts are still being looked for.
func (t *Typesetter) Searching() bool { return t.fonts.searching() }

// Poll carries on the search for fonts, and never blocks. Call it between frames.
func (t *Typesetter) Poll() {
	select {
	case fonts := <-t.fonts.answers:
		t.fonts.adopt(fonts)
		t.forget()
	default:
	}
	t.fonts.search()
}

// Wait finishes the search for fonts.
func (t *Typesetter) Wait() {
	for t.Searching() {
		t.fonts.search()
		t.fonts.adopt(<-t.fonts.answers)
		t.forget()
	}
}

func (t *Typesetter) forget() {
	for _, texts := range t.shaped {
		clear(texts)
	}
}

// Shape returns a string as one line of text.
func (t *Typesetter) Shape(weight Weight, text string) *Text {
	texts := t.shaped[weight]
	shaped, ok := texts[text]
	if !ok {
		if len(texts) >= mostTexts {
			clear(texts)
		}
		shaped = t.shape(weight, text)
		texts[text] = shaped
	}
	return shaped
}

// run is a stretch of runes in one face, script and direction.
type run struct {
	start, end int
	face       FaceID
	script     language.Script
	level      bidi.Level // odd levels run to the left
}

// extent is the room that a rune takes on the line. Its width is negative if it runs to the left.
type extent struct{ from, width float32 }

// share divides the room of a ligature, or a letter with accents, among its runes.
func (r run) share(extents []extent, left, right float32) {
	if r.level%2 == 1 {
		left, right = right, left
	}
	each := (right - left) / float32(len(extents))
	for i := range extents {
		extents[i] = extent{left + float32(i)*each, each}
	}
}

func (t *Typesetter) shape(weight Weight, source string) *Text {
	text, runes := &Text{}, []rune(source)
	t.segments.Init(runes)
	// Within a line, a line break or a tab is a space. The bidi package would stop at the first break.
	for i, r := range runes {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
			runes[i] = ' '
		}
	}
	runs := t.split(text, weight, runes)
	text.RightToLeft = len(runs) > 0 && runs[0].level%2 == 1
	reorder(runs)
	extents := make([]extent, len(runes))
	for _, r := range runs {
		if r.face == Painted {
			t.placeWord(text, weight, runes, r, extents)
		} else {
			t.place(text, runes, r, extents)
		}
	}
	text.Stops = t.stops(source, extents)
	return text
}

// split cuts text into runs, in the order of the string.
func (t *Typesetter) split(text *Text, weight Weight, runes []rune) (runs []run) {
	directions, direction := t.paragraph.Segment(runes, bidi.Neutral), 0
	script, length := language.Common, 0
	for letters := t.segments.GraphemeIterator(); letters.Next(); {
		letter := letters.Grapheme()
		for directions.Run(direction).End <= letter.Offset {
			direction++
		}
		if own := language.LookupScript(letter.Text[0]); own.Strong() {
			script = own
		}
		face, found := t.fonts.faceFor(weight, letter.Text)
		text.Incomplete = text.Incomplete || !found
		next := run{letter.Offset, letter.Offset + len(letter.Text), face, script, directions.Run(direction).Level}
		last := len(runs) - 1
		joins := last >= 0 && runs[last].face == face && runs[last].script == script && runs[last].level == next.level
		if joins && face == Painted {
			joins = length < LongestWord && max(runes[runs[last].start], letter.Text[0]) < FirstCJK
		}
		if joins {
			runs[last].end, length = next.end, length+1
		} else {
			runs, length = append(runs, next), 1
		}
	}
	return runs
}

// reorder puts runs in the order in which they are seen, by rule L2 of Unicode's bidirectional algorithm.
func reorder(runs []run) {
	var deepest bidi.Level
	for _, r := range runs {
		deepest = max(deepest, r.level)
	}
	for level := deepest; level > 0; level-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && runs[end].level >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
}

// place shapes a run onto the right end of a text, and notes the extent of each of its runes.
func (t *Typesetter) place(text *Text, runes []rune, r run, extents []extent) {
	if r.face == notYet {
		for i := r.start; i < r.end; i++ {
			extents[i] = extent{text.Width, 0.5}
			text.Width += 0.5
		}
		return
	}
	t.shaper.place(text, t.fonts.faces[r.face], runes, r, extents)
}

func (t *Typesetter) stops(source string, extents []extent) []Stop {
	if source == "" {
		return []Stop{{}}
	}
	// Each rune's stop lies after it. Those inside a letter, before an accent say, are left out below.
	after := make([]Stop, 0, len(extents))
	var before float32
	for offset := range source {
		if len(after) > 0 {
			after[len(after)-1].Offset = offset
		}
		e := extents[len(after)]
		before += max(e.width, -e.width)
		after = append(after, Stop{Offset: len(source), Before: before, X: e.from + e.width})
	}
	for lines := t.segments.LineIterator(); lines.Next(); {
		line := lines.Line()
		after[line.Offset+len(line.Text)-1].Break = true
	}
	stops := append(make([]Stop, 0, len(after)+1), Stop{X: extents[0].from})
	for letters := t.segments.GraphemeIterator(); letters.Next(); {
		letter := letters.Grapheme()
		stops = append(stops, after[letter.Offset+len(letter.Text)-1])
	}
	return stops
}
