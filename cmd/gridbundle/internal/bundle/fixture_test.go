package bundle

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

// A fixture is a program from testdata. Its file has a description, lines of
// the form "key: value", and then the program's files, each under a line
// "-- path --". A path is relative to the program's directory in the module
// example.test, or to the module's root if it begins with a slash.
type fixture struct {
	name   string
	values map[string][]string
	files  map[string]string // by path from the module's root
}

// fixtureModule holds what the fixtures share.
var fixtureModule = map[string]string{
	"LICENSE": "Terms of the fixture module.\n",
	"go.mod": `module example.test

go 1.24

require (
	idle.test v0.0.0
	third.test v0.0.0
)

replace idle.test => ./idle

replace third.test => ./third
`,
}

func readFixtures(t *testing.T) []fixture {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("testdata", "*.txt"))
	check.NoError(t, err)
	if len(paths) == 0 {
		t.Fatal("testdata has no fixtures")
	}
	var fixtures []fixture
	for _, path := range paths {
		text, err := os.ReadFile(path)
		check.NoError(t, err)
		fixtures = append(fixtures, parseFixture(strings.TrimSuffix(filepath.Base(path), ".txt"), string(plainText(text))))
	}
	return fixtures
}

func parseFixture(name, text string) fixture {
	f := fixture{name, map[string][]string{}, map[string]string{}}
	var current string
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "-- ") {
			current = strings.Fields(line)[1]
			if current[0] != '/' {
				current = name + "/" + current
			}
		} else if current != "" {
			f.files[current] += line
		} else if key, value, ok := strings.Cut(strings.TrimSpace(line), ": "); ok {
			f.values[key] = append(f.values[key], value)
		}
	}
	return f
}

func writeFiles(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(dir, name)
		check.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		check.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	}
}

// loadAll returns the packages under dir by import path.
func loadAll(t *testing.T, dir string) map[string]*Program {
	t.Helper()
	programs, err := Load(dir, "./...")
	check.NoError(t, err)
	byPath := map[string]*Program{}
	for _, p := range programs {
		byPath[p.Path()] = p
	}
	return byPath
}
