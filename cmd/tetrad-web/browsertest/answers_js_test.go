package browsertest

import (
	"encoding/json"
	"syscall/js"
	"testing"
)

// TestRecordsDailiesAndParsAreTheDesktops runs this in Chromium.
func TestAnswers(t *testing.T) {
	var desktop comparison
	if err := json.Unmarshal([]byte(js.Global().Get("given").String()), &desktop); err != nil {
		t.Fatal(err)
	}
	found := answers(t, desktop.Records)
	if len(found) != len(desktop.Answers) {
		t.Errorf("there are %d answers, and on the desktop %d", len(found), len(desktop.Answers))
	}
	for name, want := range desktop.Answers {
		if found[name] != want {
			t.Errorf("%s: %s, and on the desktop %s", name, found[name], want)
		}
	}
}
