package bundle

import (
	"go/format"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

// TestFixtureTexts checks each bundle against its fixture's "keeps", "drops" and "notes" lines.
func TestFixtureTexts(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	fixtures, _ := loadFixtures(t)
	for _, f := range fixtures {
		t.Run(f.name, func(t *testing.T) {
			first, second := f.bundle(t, OldestTarget), f.bundle(t, OldestTarget)
			check.Equal(t, string(second), string(first), "a second bundle")
		})
	}
}

// TestFixtureOutputs compares the output of each bundle with the original program's.
// A "skips" line names a target that the fixture is not for.
func TestFixtureOutputs(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	fixtures, dir := loadFixtures(t)
	originals := build(t, dir, "./...")
	for _, target := range targets {
		chosen := slices.DeleteFunc(slices.Clone(fixtures), func(f fixture) bool { return slices.Contains(f.values["skips"], target) })
		j := newJudge(t, target)
		for _, f := range chosen {
			j.submit(t, f.name, f.bundle(t, target))
		}
		bundles := j.build(t)
		for _, f := range chosen {
			check.Equal(t, outputOf(t, bundles, f.name), outputOf(t, originals, f.name), "the output of %s for %s", f.name, target)
		}
	}
}

// A fixture is a program from testdata. Its file has a description, lines of
// the form "key: value", and then the program's files, each under a line
// "-- path --". A path is relative to the program's directory in the module
// example.test, or to the module's root if it begins with a slash.
type fixture struct {
	name    string
	values  map[string][]string
	files   map[string]string // by path from the module's root
	program *Program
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

// loadFixtures returns the fixtures, and the directory of the module that holds them.
func loadFixtures(t *testing.T) (fixtures []fixture, dir string) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("testdata", "*.txt"))
	check.NoError(t, err)
	check.AtLeast(t, len(paths), 1, "fixtures")
	dir = newModule(t, fixtureModule)
	for _, path := range paths {
		text := plainText([]byte(check.ReadFile(t, path)))
		f := parseFixture(strings.TrimSuffix(filepath.Base(path), ".txt"), string(text))
		writeFiles(t, dir, f.files)
		fixtures = append(fixtures, f)
	}
	programs := loadAll(t, dir)
	for i, f := range fixtures {
		fixtures[i].program = programs["example.test/"+f.name]
	}
	return fixtures, dir
}

func parseFixture(name, text string) fixture {
	f := fixture{name: name, values: map[string][]string{}, files: map[string]string{}}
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

// bundle returns the text of f's bundle, which it checks.
func (f fixture) bundle(t *testing.T, target string) []byte {
	t.Helper()
	result, err := f.program.Bundle(Options{GoVersion: target})
	check.NoError(t, err)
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
	return result.Source
}
