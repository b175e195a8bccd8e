package bundle

import (
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

func TestPlusBuildNote(t *testing.T) {
	t.Parallel()
	result, err := loadText(t, "-- main.go --\n// +build !never\n\npackage main\nfunc main() {}\n").Bundle(Options{})
	check.NoError(t, err)
	check.Contains(t, strings.Join(result.Notes, "\n"), "main.go has a build constraint")
}
