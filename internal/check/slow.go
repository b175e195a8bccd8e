package check

import (
	"os"
	"testing"
)

// IsFull reports whether GRIDKIT_SLOW is set, which asks for all tests at their full size.
func IsFull() bool { return os.Getenv("GRIDKIT_SLOW") != "" }

// Slow skips the test unless GRIDKIT_SLOW is set.
func Slow(t testing.TB) {
	t.Helper()
	if !IsFull() {
		t.Skip("GRIDKIT_SLOW is not set")
	}
}

// Trials returns how many random inputs to try: n if GRIDKIT_SLOW is set, and otherwise a tenth.
func Trials(n int) int {
	if IsFull() {
		return n
	}
	return (n + 9) / 10
}
