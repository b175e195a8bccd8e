package scan

import (
	"errors"
	"fmt"
)

// The limits that package scan states.
const (
	MaxCells   = 1 << 26
	MaxLineLen = 1 << 26
)

// ErrTooLarge is wrapped by the error for input that is past a limit.
var ErrTooLarge = errors.New("input too large")

// An Error is a fault and its place.
type Error struct {
	Line, Column int
	Err          error
}

// Err returns the first fault, or nil.
func (s *Scanner) Err() *Error { return s.err }

// plural returns n with its noun: "1 row", "2 rows".
func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
