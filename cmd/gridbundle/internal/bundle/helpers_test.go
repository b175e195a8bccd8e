package bundle

import (
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

// ownVersion is the language version of the Go that runs the tests.
var ownVersion = version.Lang(runtime.Version())

func needGo(t *testing.T, since string) {
	t.Helper()
	if isBefore(ownVersion, since) {
		t.Skipf("this needs %s or later", since)
	}
}

func moduleFor(goVersion string) map[string]string {
	return map[string]string{"go.mod": "module judge\n\ngo " + strings.TrimPrefix(goVersion, "go") + "\n"}
}

// notesOn returns the notes of a result, without the one that depends on how Go was installed.
func notesOn(result *Result) (notes []string) {
	for _, note := range result.Notes {
		if !strings.HasSuffix(note, "has no api directory") {
			notes = append(notes, note)
		}
	}
	return notes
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
		byPath[p.main.ImportPath] = p
	}
	return byPath
}

// loadText returns the package at the root of a module, whose files are written as in a fixture.
func loadText(t *testing.T, text string) *Program {
	t.Helper()
	return loadAll(t, newModule(t, parseFixture(".", text).files))["judge"]
}

// newModule returns a directory with the files, and with a go.mod for the module judge if they have none.
func newModule(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	writeFiles(t, dir, moduleFor("go1.24"))
	writeFiles(t, dir, files)
	return dir
}

// checkLacks fails the test if text has any of the parts.
func checkLacks(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("the bundle has %q:\n%s", part, text)
		}
	}
}

// targets has each version that bundles are translated for, and one that needs no translation.
var targets = []string{"go1.22", "go1.23", "go1.24"}

// toolchains gives a real release of each version that bundles are translated for.
var toolchains = map[string]string{"go1.22": "go1.22.2", "go1.23": "go1.23.0"}

// A judge compiles programs of one file, with no modules.
type judge struct{ dir, goVersion string }

func newJudge(t *testing.T, goVersion string) judge {
	t.Helper()
	return judge{newModule(t, moduleFor(goVersion)), goVersion}
}

func (j judge) submit(t *testing.T, name string, source []byte) {
	t.Helper()
	writeFiles(t, j.dir, map[string]string{name + "/main.go": string(source)})
}

// toolchain returns the old release that builds the submissions, or "" for the current one.
func (j judge) toolchain() string { return toolchains[j.goVersion] }

// build compiles the submissions at the judge's language version, and returns
// the directory that holds the programs. Without GRIDKIT_SLOW, the test ends here.
func (j judge) build(t *testing.T) string {
	t.Helper()
	check.Slow(t)
	toolchain := j.toolchain()
	if toolchain == "" {
		return build(t, j.dir, "./...")
	}
	bin := t.TempDir()
	cmd := exec.Command("go", "build", "-buildvcs=false", "-gcflags=-dwarf=false", "-ldflags=-s -w", "-o", bin+string(filepath.Separator), "./...")
	cmd.Env = append(cmd.Environ(), "GOTOOLCHAIN="+toolchain)
	compile(t, cmd, j.dir)
	check.Contains(t, execute(t, exec.Command("go", "version", bin)), ": "+toolchain+"\n")
	return bin
}

// build compiles the programs that match patterns in dir, and returns the directory that holds them.
func build(t *testing.T, dir string, patterns ...string) string {
	t.Helper()
	bin := t.TempDir()
	// Optimising and writing debug information would take most of the test's time.
	args := []string{"build", "-buildvcs=false", "-gcflags=-N -l -dwarf=false", "-ldflags=-s -w", "-o", bin + string(filepath.Separator)}
	cmd := exec.Command("go", append(args, patterns...)...)
	cmd.Env = append(cmd.Environ(), "GOPROXY=off")
	compile(t, cmd, dir)
	return bin
}

func compile(t *testing.T, cmd *exec.Cmd, dir string) {
	t.Helper()
	cmd.Dir = dir
	cmd.Env = append(cmd.Env, "GOWORK=off")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
}

// execute returns what cmd prints, which must be something.
func execute(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil || len(out) == 0 {
		t.Fatalf("%s: error %v, output %q", cmd, err, out)
	}
	return string(out)
}

// outputOf runs a program that a build left in bin.
func outputOf(t *testing.T, bin, name string) string {
	t.Helper()
	return execute(t, exec.Command(filepath.Join(bin, name)))
}
