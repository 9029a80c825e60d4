package zone

import (
	"testing"
	"time"
	_ "time/tzdata"
)

func TestAProbedZoneEqualsTheDatabases(t *testing.T) {
	now := time.Date(2027, 1, 31, 12, 0, 0, 0, time.UTC)
	for _, name := range []string{"UTC", "Europe/Copenhagen", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu", "Africa/Casablanca"} {
		want, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		offsetIn := func(zone *time.Location, unix int64) int {
			_, offset := time.Unix(unix, 0).In(zone).Zone()
			return offset
		}
		got := Probe(now, func(unix int64) int { return offsetIn(want, unix) })
		for hour := now.AddDate(-9, 0, 0).Unix(); hour < now.AddDate(2, 0, 0).Unix(); hour += 3600 {
			if offsetIn(got, hour) != offsetIn(want, hour) || offsetIn(got, hour-1) != offsetIn(want, hour-1) {
				t.Fatalf("%s differs at %v", name, time.Unix(hour, 0).UTC())
			}
		}
	}
}
