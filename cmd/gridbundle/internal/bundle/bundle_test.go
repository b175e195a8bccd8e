package bundle

import (
	"go/format"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

// TestFixtures checks each bundle's text against its fixture's "keeps", "drops"
// and "notes" lines, and its output against the original program's. A "skips"
// line names a target that the fixture is not for.
func TestFixtures(t *testing.T) {
	t.Parallel()
	fixtures := readFixtures(t)
	source := t.TempDir()
	writeFiles(t, source, fixtureModule)
	for _, f := range fixtures {
		writeFiles(t, source, f.files)
	}
	programs := loadAll(t, source)
	originals := build(t, source, "./...")
	want := map[string]string{}
	for _, f := range fixtures {
		want[f.name] = outputOf(t, originals, f.name)
	}
	seen := map[string]bool{}
	for _, target := range []string{"go1.22", "go1.23", "go1.24"} {
		j := newJudge(t, target)
		var submitted []string
		for _, f := range fixtures {
			if slices.Contains(f.values["skips"], target) {
				continue
			}
			t.Run(target+"/"+f.name, func(t *testing.T) {
				result, err := programs["example.test/"+f.name].Bundle(Options{GoVersion: target})
				check.NoError(t, err)
				f.checkText(t, result)
				// The same text is built again only if the compiler is another one.
				if key := j.toolchain() + string(result.Source); !seen[key] {
					seen[key] = true
					j.submit(t, f.name, result.Source)
					submitted = append(submitted, f.name)
				}
				if target == OldestTarget {
					again, err := programs["example.test/"+f.name].Bundle(Options{GoVersion: target})
					check.NoError(t, err)
					check.Equal(t, string(again.Source), string(result.Source), "a second bundle")
				}
			})
		}
		if t.Failed() || len(submitted) == 0 {
			continue
		}
		bundles := j.build(t)
		for _, name := range submitted {
			check.Equal(t, outputOf(t, bundles, name), want[name], "the output of %s for %s", name, target)
		}
	}
}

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

func (f fixture) checkText(t *testing.T, result *Result) {
	t.Helper()
	text := string(result.Source)
	formatted, err := format.Source(result.Source)
	check.NoError(t, err)
	check.Equal(t, text, string(formatted), "the bundle, against gofmt")
	check.Contains(t, text, f.values["keeps"]...)
	checkLacks(t, text, f.values["drops"]...)
	check.Equal(t, len(notesOn(result)), len(f.values["notes"]), "the number of notes in %q", notesOn(result))
	check.Contains(t, strings.Join(notesOn(result), "\n"), f.values["notes"]...)
	if user, _, _ := strings.Cut(text, "// ---- "); !strings.Contains(user, "\nfunc main()") {
		t.Errorf("the user's code is not first:\n%s", text)
	}
}
