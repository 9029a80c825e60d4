package sharecode

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/drain"
	"tetrad/game/match3"
	"tetrad/game/slide"
	"tetrad/lattice"
)

var rulesOf = map[string]game.Rules{"align": align.Start, "drain": drain.Start, "match3": match3.Start, "2048": slide.Start}

func open(t testing.TB, record game.Record) *game.Session {
	t.Helper()
	session, err := game.Open(rulesOf[record.Game], record)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

// played returns a game after up to so many random moves.
func played(t testing.TB, record game.Record, moves int) *game.Session {
	t.Helper()
	session, random := open(t, record), rand.New(rand.NewPCG(1, 2))
	for session.Played() < moves && !session.Over() {
		legal := session.State().Moves()
		if _, err := session.Play(legal[random.IntN(len(legal))]); err != nil {
			t.Fatal(err)
		}
	}
	return session
}

func write(session *game.Session, from string) string {
	return Write(rulesOf[session.Setup().Game], session, from)
}

func seal(version byte, body []byte) string { return Prefix + envelope{version, body}.seal() }

func read(text string) (Shared, error) { return Read("chat", strings.NewReader(text)) }

func mustRead(t testing.TB, text string) Shared {
	t.Helper()
	shared, err := read(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return shared
}

func ordinaryGames(t *testing.T) (records []game.Record) {
	t.Helper()
	for _, name := range lattice.BuiltinNames() {
		board, err := lattice.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		records = append(records, game.Record{
			Game: "align", Lattice: board, Target: 200, Opening: align.SwapOpening, ID: "q7zj2xk4w6vb3nfy",
			Players: []game.Player{{Name: "Maximilian Okonkwo", Target: 150, Wins: 3}, {Name: "Александра", Elsewhere: true, Wins: 2}},
		})
	}
	puzzles := []game.Record{
		{Game: "drain", Size: game.Size{W: 64, H: 64, D: 1}, Colours: 9, Deal: "random"},
		{Game: "match3", Size: game.Size{W: 20, H: 20, D: 1}, Mesh: lattice.Hex, Colours: 9, Mode: match3.ModeTimed, Elapsed: 61.5},
		{Game: "2048", Size: game.Size{W: 8, H: 8, D: 1}, Spawn: slide.SpawnEdge},
	}
	for _, record := range append(append(append(puzzles, drain.Offers()...), match3.Offers()...), slide.Offers()...) {
		record.Seed, record.Daily, record.UsedHint, record.UsedUndo = math.MaxUint64-12345, "2027-01-31", true, true
		records = append(records, record)
	}
	return records
}

func TestFortyMovesFitInAShortWordAndComeBack(t *testing.T) {
	word := regexp.MustCompile(`^tetrad:[[:alnum:]]{1,243}$`)
	for _, record := range ordinaryGames(t) {
		session := played(t, record, 40)
		text := write(session, "Maximilian Okonkwo")
		if !word.MatchString(text) {
			t.Errorf("%d characters: %s", len(text), text)
		}
		shared := mustRead(t, text)
		got, want := open(t, shared.Record).Record().JSON(), session.Record().JSON()
		if !bytes.Equal(got, want) || shared.From != "Maximilian Okonkwo" || !shared.Coded {
			t.Errorf("from %q came\n%s\nwant\n%s", shared.From, got, want)
		}
	}
}

func TestACodeHoldsNoSolutionAndNoMoveTakenBack(t *testing.T) {
	own := open(t, game.Record{Game: "drain", Seed: 1, ID: "mine", Board: []string{"1122"}, Solution: []game.Move{"0,0", "0,0"}, Moves: []game.Move{"2,0"}})
	own.Undo()
	found, _ := findEnvelopes(codePattern, write(own, ""))
	_, deflated, _ := found[0].split()
	var text bytes.Buffer
	if _, err := text.ReadFrom(inflate(deflated)); err != nil {
		t.Fatal(err)
	}
	if regexp.MustCompile(`solution|redo|mine`).Match(text.Bytes()) || !strings.Contains(text.String(), `"1 1 2 2"`) {
		t.Errorf("the code holds %s", &text)
	}
	if moves := mustRead(t, write(own, "")).Record.Moves; len(moves) > 0 {
		t.Errorf("the code holds the moves %v", moves)
	}
}

// Each line of the file is a code as some version wrote it, and the record that it holds. Lines are only ever added.
func TestOldCodesStillRead(t *testing.T) {
	file, err := os.ReadFile("testdata/codes.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		text, record, _ := strings.Cut(line, " ")
		got, want := open(t, mustRead(t, text).Record).Record(), open(t, mustRead(t, record).Record).Record()
		if got.Solution = nil; !bytes.Equal(got.JSON(), want.JSON()) {
			t.Errorf("got\n%s\nwant\n%s", got.JSON(), want.JSON())
		}
	}
}

func TestTheDictionaryIsFrozen(t *testing.T) {
	if got := crc32.ChecksumIEEE([]byte(firstDictionary)); got != 0x82ef6633 {
		t.Errorf("the dictionary has changed (%#x), and stored codes with it", got)
	}
}

func TestAGameIsFoundInAMessage(t *testing.T) {
	session := played(t, slide.Defaults(), 20)
	text, record, earlier := write(session, ""), string(session.Record().JSON()), write(played(t, slide.Defaults(), 19), "Maximilian Okonkwo")
	messages := []string{
		"Your move! " + text + " good luck", text + "thanks", "(" + text + ").", `"` + text + `"`, "T" + text[1:], "tetrad: " + text,
		"{smile} " + text, text[:30] + "\r\n> " + text[30:], text[:30] + "\u200b" + text[30:], earlier + "\n" + text, text + "\n> " + earlier,
		"https://example.org/play/#" + text, "<http://tetrad:8080/#" + text + ">", "https://example.org/#tetrad%3A" + text[len(Prefix):],
		"```json\n" + record + "```", "[12:03] Kim: look {at} this\n" + record + "what do you think?", "tetrad: " + record, record + " enjoy",
	}
	for i := range text {
		messages = append(messages, "so "+text[:i]+"\n"+text[i:]+"\nbye")
	}
	for _, message := range messages {
		if got := mustRead(t, message).Record.Moves; !reflect.DeepEqual(got, session.Record().Moves) {
			t.Errorf("%q: got %v", message, got)
		}
	}
}

func TestEveryCutAndEverySlipIsRefused(t *testing.T) {
	text := write(played(t, align.Defaults(), 9), "Kim")
	for i := len(Prefix); i < len(text); i++ {
		other := "B"
		if text[i] == 'B' {
			other = "C"
		}
		for _, bad := range []string{text[:i], text[:i] + "… see you", text[:i] + other + text[i+1:], text[:i] + text[i+1:]} {
			if _, err := read(bad); !errors.Is(err, ErrDamaged) {
				t.Errorf("%s: %v", bad, err)
			}
		}
	}
}

func TestOtherRefusalsSayWhy(t *testing.T) {
	const record = `{"format":1,"game":"2048","moves":["left"]}`
	deflated := func(text string) []byte {
		var body bytes.Buffer
		w, _ := flate.NewWriter(&body, flate.BestSpeed)
		_, _ = fmt.Fprint(w, text)
		_ = w.Close()
		return body.Bytes()
	}
	for text, want := range map[string]string{
		seal(version+1, nil): "newer version",
		seal(version, joinBody(nil, deflated(strings.Repeat(" ", limit+1)))):            "the limit is 16 MiB",
		seal(version, joinBody(binary.AppendVarint(nil, 1<<40), deflated("\n"+record))): "the limit is 16 MiB",
		seal(version, joinBody([]byte{2, 0, 0xff}, deflated("\n"+record))):              "cut short or mistyped",
		"hello\n\n" + `{"format":1,"game":7}`:                                           "line 3",
		record + record:                                                                 "line 1",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, ErrNoGame) {
			t.Errorf("%.60q: got %v, want %q", text, err, want)
		}
	}
	if _, err := read("see you at eight"); !errors.Is(err, ErrNoGame) {
		t.Errorf("plain words: %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("hi " + write(played(f, align.Defaults(), 9), "Kim") + "!")
	f.Add("```\n" + string(slide.Defaults().JSON()) + "```")
	f.Fuzz(func(t *testing.T, text string) {
		if shared, err := read(text); err == nil && shared.Record.Game == "" {
			t.Error("a record without a game was accepted")
		}
	})
}

// FuzzBody goes behind the checksum, which random letters never pass.
func FuzzBody(f *testing.F) {
	for _, record := range []game.Record{align.Defaults(), match3.Defaults(), slide.Defaults()} {
		found, _ := findEnvelopes(codePattern, write(played(f, record, 9), "Kim"))
		f.Add(found[0].body)
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		shared, err := read(seal(version, body))
		if err != nil {
			return
		}
		words, packed := packMoves(shared.Record.Moves)
		if moves, err := unpackMoves(words, bytes.NewBuffer(packed), new(limit)); err != nil || !reflect.DeepEqual(moves, shared.Record.Moves) {
			t.Errorf("%q came back as %q: %v", shared.Record.Moves, moves, err)
		}
	})
}
