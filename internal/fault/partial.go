package fault

import (
	"errors"
	"fmt"
	"strings"
)

// maxNamed is how many failures one message spells out.
const maxNamed = 10

type partial struct{ error }

func (p partial) Unwrap() error { return p.error }

// Partial returns the error of a job that did all its parts but the ones that
// failed, or nil if none did. Each failure must be an Error, and the first gives the code.
func Partial(failures []error) error {
	if len(failures) == 0 {
		return nil
	}
	var reasons []string
	var causes []error
	for _, failure := range failures[:min(len(failures), maxNamed)] {
		known, _ := errors.AsType[*Error](failure)
		reasons, causes = append(reasons, known.Reason), append(causes, known.Cause)
	}
	if more := len(failures) - maxNamed; more > 0 {
		reasons = append(reasons, fmt.Sprintf("and %d more", more))
	}
	return partial{&Error{
		Code: CodeOf(failures[0]), Reason: "did all the rest, but " + strings.Join(reasons, "; "), Cause: errors.Join(causes...),
	}}
}

// IsPartial reports whether an error comes from Partial.
func IsPartial(err error) bool {
	_, is := errors.AsType[partial](err)
	return is
}
