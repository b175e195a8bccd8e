package check

import (
	"os"
	"testing"
)

// Slow skips the test unless GRIDKIT_SLOW is set.
func Slow(t testing.TB) {
	t.Helper()
	if os.Getenv("GRIDKIT_SLOW") == "" {
		t.Skip("GRIDKIT_SLOW is not set")
	}
}
