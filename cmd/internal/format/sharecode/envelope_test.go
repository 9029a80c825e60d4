package sharecode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/slide"
)

func sealVersion1(body []byte) string {
	data := append(binary.AppendUvarint([]byte{1}, uint64(len(body))), body...)
	return base64URL.EncodeToString(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
}

func TestAnyBodyComesBackFromLettersAndDigits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		body := bytes.Repeat(rapid.SliceOf(rapid.SampledFrom([]byte{0, 1, 0x80, 0xff})).Draw(t, "bytes"), rapid.IntRange(1, 200).Draw(t, "times"))
		word := envelope{version, body}.seal()
		got, ok := unseal(word + "andmore")
		if !ok || !bytes.Equal(got.body, body) || strings.Trim(word, digits) != "" {
			t.Fatalf("%s came back as %v", word, got)
		}
	})
}

func TestACodeIsAtMostATwentiethLongerThanInVersion1(t *testing.T) {
	worst := 0.0
	for _, record := range append(ordinaryGames(t), slide.Defaults()) {
		for _, moves := range []int{0, 1, 7, 40, 500} {
			text := write(played(t, record, moves), "")
			found, _ := findEnvelopes(codePattern, text)
			worst = max(worst, float64(len(text))/float64(len(Prefix+sealVersion1(found[0].body))))
		}
	}
	if t.Logf("at worst %.3f times as long", worst); worst > 1.05 {
		t.Fail()
	}
}

func TestDashesAreReadAsTheHyphensThatTheyWere(t *testing.T) {
	const pasted = "Your go: tetrad:ASYKPAAACeMBh—_D-Ii2Kox1UGt7vG1a2AtGWizBdygATdyYmsBAXggCSU"
	if score := open(t, mustRead(t, pasted).Record).State().Scores()[0]; score != 148 || !Mentioned(pasted) {
		t.Errorf("the game has %d points", score)
	}
	body, _ := base64URL.DecodeString("Aa--b---c-d----e")
	body = append([]byte{0}, body...) // with the version and the length, a whole group of three bytes
	for _, changes := range [][]string{
		{"--", "—"}, {"--", "–"}, {"---", "—", "--", "–"}, {"---", "–", "--", "—"}, {"--", "—", "-", "–"}, {"-", "‑"},
	} {
		text := InvitationPrefix + strings.NewReplacer(changes...).Replace(sealVersion1(body)) + " — see you"
		if got, err := FindInvitation(text); !bytes.Equal(got, body) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestFactsTravelBesideTheRecord(t *testing.T) {
	session := played(t, slide.Defaults(), 40)
	for _, facts := range []Facts{{Helped: true}, {Retries: 1}, {Helped: true, Retries: 12}} {
		text := WriteWith(slide.Start, session, "Kim", facts)
		t.Logf("%+v: %d characters for %d", facts, len(text), len(write(session, "Kim")))
		if got := mustRead(t, text); got.Facts.Helped != facts.Helped || got.Facts.Retries != facts.Retries || got.Record.UsedHint {
			t.Errorf("%+v came back as %+v", facts, got)
		}
	}
}

func TestEveryGameInAMessageIsRead(t *testing.T) {
	match := func(id string, moves int) string {
		record := align.Defaults()
		record.ID, record.Players = id, []game.Player{{Name: "Kim"}, {Name: "Sam", Elsewhere: true}}
		return write(played(t, record, moves), "")
	}
	puzzle := func(from string, moves int) string { return write(played(t, slide.Defaults(), moves), from) }
	message := []string{
		match("one", 3), puzzle("Kim", 8), match("two", 2), match("one", 5), match("one", 4),
		puzzle("Sam", 7), puzzle("Kim", 9), seal(version+1, nil), match("two", 2),
	}
	all, err := ReadAll("chat", strings.NewReader(strings.Join(message, " and ")))
	var lengths []int
	for _, shared := range all {
		lengths = append(lengths, len(shared.Record.Moves))
	}
	if !slices.Equal(lengths, []int{5, 9, 2, 7}) || !errors.Is(err, ErrNewer) {
		t.Errorf("got games of %v moves, and %v", lengths, err)
	}
	if _, err := read(strings.Repeat(message[0], maxCodes+1)); !errors.Is(err, errTooMany) {
		t.Errorf("too many codes: %v", err)
	}
}
