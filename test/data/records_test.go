package data_test

import (
	"fmt"
	"slices"
	"strings"
)

// These helpers write and read the export format by hand.

const headerLine = `{"format":"topmost-export","version":1,"exportedAt":"2024-01-01T00:00:00Z"}` + "\n"

// exportOf returns a whole export of these records.
func exportOf(records ...string) string {
	end := fmt.Sprintf(`{"end":{"records":%d}}`, len(records))
	return headerLine + strings.Join(slices.Concat(records, []string{end}), "\n") + "\n"
}

func boardRecord(more string) string {
	return `{"leaderboard":{"id":"b","order":"HIGHEST_FIRST","operator":"ADD","ties":"DENSE","periods":["ALL_TIME","DAILY"],"timeZone":"UTC"` + more + `}}`
}

func entryRecord(stretch, user string, score, sequence int) string {
	return fmt.Sprintf(`{"entry":{"leaderboardId":"b","stretch":%q,"userId":%q,"score":%d,"reachedAt":"2024-01-01T10:00:00Z","sequence":%d}}`,
		stretch, user, score, sequence)
}

// with adds fields to a record.
func with(record, fields string) string {
	return strings.TrimSuffix(record, "}}") + "," + fields + "}}"
}

// edited replaces the first occurrence of some text in a record.
func edited(record, from, to string) string { return strings.Replace(record, from, to, 1) }

// version2Of is exportOf for records that version 1 lacks.
func version2Of(records ...string) string {
	return strings.Replace(exportOf(records...), `"version":1`, `"version":2`, 1)
}

// recordsOf returns the lines of an export between its header and its end.
func recordsOf(export string) []string {
	lines := strings.Split(export, "\n")
	return lines[1 : len(lines)-2]
}
