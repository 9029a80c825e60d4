package friends

import (
	"cmp"
	"regexp"
	"strings"

	"tetrad/cmd/internal/format/boardtext"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/games"
	"tetrad/game"
)

var (
	// gameID finds a Same Game ID, which may be wrapped after a comma.
	gameID = regexp.MustCompile(`(?i)\b\d+x\d+(c\d+)?(s\d+)?r?[:#]\s*\d+(\s*,\s*\d+)*`)
	// boardRows finds two or more lines in a row that are mostly numbers.
	boardRows = regexp.MustCompile(`(?m)(^[^\pL\n]*[\d.][xyzbr\d\t\r .,;|\[\]"]*$\n*){2,}`)
	// largeNumber finds a mark that only a tile can be.
	largeNumber = regexp.MustCompile(`(?m)(^|[ ,])(16|32|64|128|256|512|1024|2048)([ ,]|$)`)
)

// reading is a pasted board as one game takes it.
type reading struct {
	game     catalog.Game
	record   game.Record
	warnings []error
}

// OpenBoard plays a board or a Same Game ID, and reports whether the text looked like either.
func OpenBoard(d *screen.Director, text string) bool {
	text = unfenced(text)
	// Rows of letters are tried only as a whole, or any chat would be taken for them.
	numbers := cmp.Or(gameID.FindString(text), boardRows.FindString(text))
	readings, fault := readBoard(text, numbers != "")
	if numbers != "" && readings == nil {
		readings, fault = readBoard(numbers, true)
	}
	switch {
	case len(readings) == 1:
		readings[0].play(d)
	case len(readings) > 1:
		chooseGame(d, readings)
	case numbers != "":
		d.Refuse(i18n.Msg("Cannot open the pasted board: {error}", i18n.Err("error", fault)))
	}
	return numbers != "" || readings != nil
}

// readBoard returns the games that can be played on a board, and the complaint of the one that it was most likely meant for.
func readBoard(text string, numeric bool) (readings []reading, fault error) {
	if !numeric && !isGrid(text) {
		return nil, nil
	}
	tiles := largeNumber.MatchString(text)
	for _, g := range catalog.All() {
		if g.BoardFile == 0 {
			continue
		}
		var err error
		for _, options := range g.Offers() {
			options.Size, options.Colours, options.Seed = game.Size{}, 0, games.FreshSeed()
			record, warnings, offerErr := boardtext.Read(text, g.BoardFile, g.Rules, options)
			if err = cmp.Or(err, offerErr); offerErr == nil {
				readings = append(readings, reading{g, record, warnings})
				break
			}
		}
		if fault == nil || tiles && g.BoardFile == boardtext.Tiles {
			fault = err
		}
	}
	return readings, fault
}

// isGrid reports whether a text is three or more lines of one length.
func isGrid(text string) bool {
	rows, width := 0, 0
	for line := range strings.Lines(strings.TrimSpace(text)) {
		length := len(strings.TrimSpace(line))
		if width = cmp.Or(width, length); length != width {
			return false
		}
		rows++
	}
	return rows >= 3
}

func (r reading) play(d *screen.Director) {
	s, err := play.New(d, r.record)
	if err != nil {
		d.Refuse(i18n.Msg("Cannot open the pasted board: {error}", i18n.Err("error", err)))
		return
	}
	d.OverHome(s)
	for _, warning := range r.warnings {
		d.Warn(i18n.Msg("The board is open, but {warning}.", i18n.Err("warning", warning)))
	}
}

// chooseGame asks which game a board is for, where several could use it.
func chooseGame(d *screen.Director, readings []reading) {
	var answers []screen.Answer
	for _, r := range readings {
		answers = append(answers, screen.Answer{Name: r.game.Name, Label: r.game.Title, Do: func() { r.play(d) }})
	}
	d.Ask(i18n.Msg("Which game is this board for?"), i18n.Message{}, append(answers, screen.Answer{Name: "cancel", Label: "Cancel"})...)
}
