//go:build !js

package browsertest

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"
)

// testRecords returns the records among the other packages' test data: whole files, and the lines of tables of cases.
func testRecords(t *testing.T) map[string]string {
	records, packages := map[string]string{}, os.DirFS("../../internal")
	err := fs.WalkDir(packages, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.Contains(name, "/testdata/") || !strings.Contains(name, ".json") {
			return err
		}
		data, err := fs.ReadFile(packages, name)
		if strings.HasSuffix(name, ".json") {
			records[name] = string(data)
			return err
		}
		for i, line := range strings.Split(string(data), "\n") {
			var c struct{ Record json.RawMessage }
			if json.Unmarshal([]byte(line), &c) == nil && c.Record != nil {
				records[fmt.Sprintf("%s:%d", name, i+1)] = string(c.Record)
			}
		}
		return err
	})
	if err != nil || len(records) < 50 {
		t.Fatalf("found %d records: %v", len(records), err)
	}
	return records
}

func TestRecordsDailiesAndParsAreTheDesktops(t *testing.T) {
	records := testRecords(t)
	goTest(t, ".", comparison{records, answers(t, records)}, "-test.run=TestAnswers")
}
