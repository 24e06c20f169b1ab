package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// checkAnswers compares each workload's reply with one worked out from the data.
func (t *target) checkAnswers() error {
	userAt := t.usersByRank()
	rows := func(viewer int, ranks ...int) string {
		var list []string
		for _, rank := range ranks {
			list = append(list, t.rowOf(userAt[rank], userAt[rank] == viewer))
		}
		return "[" + strings.Join(list, ",") + "]"
	}
	var views []string
	for _, item := range slices.Backward(span(100+viewsPerUser-20, 20)) {
		views = append(views, fmt.Sprintf(`{"itemId":"p%d","viewedAt":T}`, item))
	}
	for _, rank := range []int{51, t.entries / 2, t.entries - 5} {
		i := userAt[rank]
		viewer := -1 // under around, the product sets isViewer only for the holder of a user token
		if t.program == "baseline" {
			viewer = i
		}
		top := `{"leaderboard":{"standings":{"top":` + rows(i, append(span(1, 50), rank)...) + `}}}`
		err := errors.Join(
			t.expect(topQuery, i, top),
			t.expectInBrowser(i, top),
			t.expect(aroundQuery, i, `{"leaderboard":{"standings":{"around":`+rows(viewer, span(rank-4, 10)...)+`}}}`),
			t.expect(historyQuery, i%histories, `{"history":{"views":{"nodes":[`+strings.Join(views, ",")+`]}}}`),
			t.expect(submitQuery, i, fmt.Sprintf(`{"submitScore":{"entry":{"rank":%d,"score":%d}}}`, rank, t.scoreAt(rank))),
			t.expect(recordQuery, histories, `{"recordView":{"view":{"viewedAt":T}}}`))
		if err != nil {
			return err
		}
	}
	return t.checkBatch()
}

var instant = regexp.MustCompile(`"20\d\d-[^"]+"`)

func (t *target) expect(query string, user int, want string) error {
	got, err := t.post(query, object{"user": userID(user), "score": 0, "item": "p1"})
	if err != nil {
		return err
	}
	return t.checkSame(instant.ReplaceAllString(got, "T"), want)
}

func (t *target) checkSame(got, want string) error {
	if got != want {
		return fmt.Errorf("%s answered\n%s\ninstead of\n%s", t.program, got, want)
	}
	return nil
}

func span(from, count int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = from + i
	}
	return numbers
}

// checkBatch adds nothing to each score, so that the data stays as seeded.
func (t *target) checkBatch() error {
	var inputs []object
	var payloads []string
	for n := range scoresPerBatch {
		i := n % t.entries
		inputs = append(inputs, object{"leaderboardId": "bench", "userId": userID(i), "score": 0})
		payloads = append(payloads, fmt.Sprintf(`{"entry":{"rank":%d,"score":%d}}`, t.rankOf(i), t.scoreAt(t.rankOf(i))))
	}
	got, err := t.post(batchQuery, object{"inputs": inputs})
	if err != nil {
		return err
	}
	return t.checkSame(got, `{"submitScores":[`+strings.Join(payloads, ",")+`]}`)
}
