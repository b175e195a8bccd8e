package bundle

import (
	"maps"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

func TestDebugSettings(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	const (
		seed   = "package main\nimport \"math/rand\"\nfunc main() { rand.Seed(1); println(rand.Intn(1000), rand.Intn(1000)) }\n"
		subtle = "package main\nimport \"crypto/subtle\"\nfunc main() { println(subtle.ConstantTimeEq(1, 1)) }\n"
		timer  = "package main\nimport \"time\"\nfunc main() { time.NewTimer(0).Reset(1) }\n"
	)
	dir := newModule(t, map[string]string{
		"seed/main.go":     seed,
		"oldseed/main.go":  "//go:debug randseednop=0\n" + seed,
		"newseed/main.go":  "//go:debug randseednop=1\n" + seed,
		"timing/main.go":   "//go:debug dataindependenttiming=1\n" + subtle,
		"timer/main.go":    timer,
		"nilpanic/main.go": "//go:debug panicnil=1\n" + timer,
		"ticker/main.go":   strings.Replace(timer, "NewTimer", "NewTicker", 1),
		"clock/main.go":    "package main\nimport \"time\"\nfunc main() { time.Now() }\nvar unused = time.NewTimer\n",
	})
	programs := loadAll(t, dir)
	const staleTick = "before go1.23, a timer or ticker can still deliver an old tick after Stop or Reset"
	for _, c := range []struct{ name, target, settings, notes string }{
		{"oldseed", "", "randseednop=0", ""},
		{"oldseed", "go1.24", "randseednop=0", ""},
		{"oldseed", "go1.22", "", ""}, // where the seed always takes effect
		{"newseed", "go1.22", "", "go1.22 has no GODEBUG setting randseednop, so the bundle leaves out randseednop=1"},
		{"seed", "go1.23", "", "before go1.24, rand.Seed takes effect, although it does nothing in your program"},
		{"seed", "go1.24", "", ""},
		{"timing", "go1.22", "", "go1.22 has no GODEBUG setting dataindependenttiming, so the bundle leaves out dataindependenttiming=1"},
		{"timing", "go1.24", "dataindependenttiming=1", ""},
		{"timer", "go1.22", "", staleTick},
		{"ticker", "go1.22", "", staleTick},
		{"timer", "go1.23", "", ""},
		{"timer", "", "", ""},
		{"nilpanic", "go1.23", "panicnil=1", ""},
		{"clock", "go1.22", "", ""},
	} {
		result, err := programs["judge/"+c.name].Bundle(Options{GoVersion: c.target})
		check.NoError(t, err)
		check.Equal(t, settingsIn(result), c.settings, "the settings of %s for %q", c.name, c.target)
		check.Equal(t, strings.Join(notesOn(result), "\n"), c.notes, "the notes on %s for %q", c.name, c.target)
	}
}

func TestOldTimers(t *testing.T) {
	t.Parallel()
	program := loadText(t, "-- main.go --\n//go:debug asynctimerchan=1\npackage main\nimport \"time\"\nfunc main() { time.NewTimer(0).Reset(1) }\n")
	table, err := readSettings(program.loader.env.GOROOT)
	check.NoError(t, err)
	if _, ok := table["asynctimerchan"]; !ok {
		t.Skip("this Go no longer has the setting asynctimerchan")
	}
	for target, want := range map[string]string{"go1.22": "", "go1.23": "asynctimerchan=1"} {
		result, err := program.Bundle(Options{GoVersion: target})
		check.NoError(t, err)
		check.Equal(t, settingsIn(result), want, "the settings for %s", target)
		check.Equal(t, notesOn(result), nil, "the notes for %s", target)
	}
}

// TestRuntimeSettingsAreLeftOut gives the bundler a Go with a setting that it has never heard of.
func TestRuntimeSettingsAreLeftOut(t *testing.T) {
	t.Parallel()
	program := loadText(t, "-- main.go --\npackage main\nfunc main() {}\n")
	goroot := t.TempDir()
	writeFiles(t, goroot, map[string]string{"src/internal/godebugs/table.go": `
	{Name: "futuretuning", Package: "runtime", Changed: 99, Old: "0"},
	{Name: "panicnil", Package: "runtime", Changed: 21, Old: "1"},
`})
	program.loader.env.GOROOT = goroot
	program.main.DefaultGODEBUG = "futuretuning=0,panicnil=1"
	result, err := program.Bundle(Options{})
	check.NoError(t, err)
	check.Equal(t, settingsIn(result), "panicnil=1", "the settings")
}

func TestDebugSettingsFromGoMod(t *testing.T) {
	t.Parallel()
	const program = `-- main.go --
package main
import "math/rand"
func main() { rand.Seed(1); println(rand.Intn(1000), rand.Intn(1000)) }
-- go.mod --
module judge
`
	var bundles []string
	for _, goMod := range []string{"go 1.24\ngodebug randseednop=0\n", "go 1.23\n"} {
		result, err := loadText(t, program+goMod).Bundle(Options{GoVersion: "go1.24"})
		check.NoError(t, err)
		check.Equal(t, notesOn(result), nil, "the notes with %q", goMod)
		check.Equal(t, settingsIn(result), "randseednop=0", "the settings with %q", goMod)
		bundles = append(bundles, string(result.Source))
	}
	check.Equal(t, bundles[1], bundles[0], "the bundle whose setting follows from the version in go.mod")
	j := newJudge(t, "go1.24")
	j.submit(t, "seeded", []byte(bundles[0]))
	check.Equal(t, outputOf(t, j.build(t), "seeded"), "81 887\n", "the seeded numbers")
}

var debugLine = regexp.MustCompile(`(?m)^//go:debug (.*)$`)

// settingsIn returns the GODEBUG settings that a bundle states, with commas between them.
func settingsIn(result *Result) string {
	var settings []string
	for _, match := range debugLine.FindAllSubmatch(result.Source, -1) {
		settings = append(settings, string(match[1]))
	}
	return strings.Join(settings, ",")
}

// TestSettingsOfOldReleases compares newSettings with the releases' own tables.
func TestSettingsOfOldReleases(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	for target, toolchain := range toolchains {
		cmd := exec.Command("go", "env", "GOROOT")
		cmd.Dir = t.TempDir() // outside our module, which needs a newer Go
		cmd.Env = append(cmd.Environ(), "GOTOOLCHAIN="+toolchain)
		goroot, err := cmd.Output()
		check.NoError(t, err)
		table, err := readSettings(strings.TrimSpace(string(goroot)))
		check.NoError(t, err)

		names := strings.Fields(strings.Join(slices.Collect(maps.Values(newSettings)), " "))
		names = slices.DeleteFunc(names, func(name string) bool { return !hasSetting(target, name) })
		slices.Sort(names)
		check.Equal(t, names, slices.Sorted(maps.Keys(table)), "the settings of %s", toolchain)
	}
}
