package bundle

import (
	"fmt"
	"go/token"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

// root is the directory of our module.
var root = filepath.Join("..", "..", "..", "..")

// A sample is a run of an example: its arguments, and the file on its standard input.
type sample struct {
	program, path string
	args          []string
}

// findSamples returns each example's testdata/input.txt, and runs of those that take arguments.
func findSamples(t *testing.T, examples string) []sample {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(examples, "*", "testdata", "input.txt"))
	check.NoError(t, err)
	var samples []sample
	for _, input := range paths {
		samples = append(samples, sample{filepath.Base(filepath.Dir(filepath.Dir(input))), input, nil})
	}
	if len(samples) == 0 {
		t.Fatal("no example has a testdata/input.txt")
	}
	for _, problem := range []string{"shark", "monkey", "lab", "lab2", "ruins"} {
		samples = append(samples, sample{"solve", filepath.Join(examples, "solve", "testdata", problem+".txt"), []string{problem}})
	}
	samples = append(samples, sample{"chase", os.DevNull, []string{"-ticks", "20"}})
	plan := filepath.Join(examples, "robot", "testdata", "plan.png")
	samples = append(samples, sample{"robot", os.DevNull, []string{plan, "14", "60,60", "570,70", filepath.Join(t.TempDir(), "route.png")}})
	yard := filepath.Join(examples, "movingai", "testdata", "yard")
	return append(samples, sample{"movingai", os.DevNull, []string{yard + ".map", yard + ".scen"}})
}

func (s sample) run(t *testing.T, bin string) string {
	t.Helper()
	input, err := os.Open(s.path)
	check.NoError(t, err)
	defer func() { check.NoError(t, input.Close()) }()
	cmd := exec.Command(filepath.Join(bin, s.program), s.args...)
	cmd.Stdin = input
	return execute(t, cmd)
}

// codeforcesLimit is the size of the largest source file that Codeforces takes.
const codeforcesLimit = 65_535

// largeExamples are not written for a judge: they are a game, two solvers with a display of
// progress, and five solvers with pictures.
var largeExamples = []string{"chase", "puzzle", "solve"}

// bundleSolution bundles a program that uses gridkit. It calls bundleWith, because
// Bundle would hide a fault in the pruning by trying again without it.
func bundleSolution(t *testing.T, program *Program, target string, limit int) *Result {
	t.Helper()
	result, err := program.bundleWith(Options{GoVersion: target, Limit: limit}, thorough)
	check.NoError(t, err)
	name := path.Base(program.main.ImportPath)
	check.Equal(t, notesOn(result), nil, "the notes on %s", name)
	t.Logf("%s for %s: %d bytes", name, target, result.Size)
	if result.Size > limit && !slices.Contains(largeExamples, name) {
		t.Errorf("the bundle of %s for %s has %d bytes; want at most %d. Its parts: %v", name, target, result.Size, limit, result.Parts)
	}
	return result
}

// TestExamples submits the examples to judges that have no modules.
func TestExamples(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	examples := filepath.Join(root, "examples")
	samples := findSamples(t, examples)
	programs := loadAll(t, examples)
	maps.DeleteFunc(programs, func(_ string, p *Program) bool { return p.main.Name != "main" })
	originals := build(t, examples, "./...")
	var want []string
	for _, s := range samples {
		want = append(want, s.run(t, originals))
	}
	for _, target := range targets {
		j := newJudge(t, target)
		for _, importPath := range slices.Sorted(maps.Keys(programs)) {
			name := path.Base(importPath)
			j.submit(t, name, bundleSolution(t, programs[importPath], target, codeforcesLimit).Source)
			if !slices.ContainsFunc(samples, func(s sample) bool { return s.program == name }) {
				t.Errorf("%s has no sample to run", name)
			}
		}
		bundles := j.build(t)
		for i, s := range samples {
			check.Equal(t, s.run(t, bundles), want[i], "the output of the bundle of %s %q for %s", s.program, s.args, target)
		}
	}
}

// TestTwoSearchesFit holds a short solution with a Reader, OnGrid and Weighted to the limit
// of Codeforces, with 4 KB to spare for a longer one.
func TestTwoSearchesFit(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	programs, err := Load(filepath.Join("testdata", "twosearches"), ".")
	check.NoError(t, err)
	source := bundleSolution(t, programs[0], OldestTarget, codeforcesLimit-4096).Source
	check.Contains(t, string(source), "type Grid[T any]RawGrid[T]") // an internal package yields the name
	j := newJudge(t, OldestTarget)
	j.submit(t, "twosearches", source)
	cmd := exec.Command(filepath.Join(j.build(t), "twosearches"))
	cmd.Stdin = strings.NewReader("3 3\n091\n1#1\n111\n2 3\n")
	check.Equal(t, execute(t, cmd), "[(0,0) (0,1) (0,2) (1,2)]\n[(0,0) (1,0) (2,0) (2,1) (2,2) (1,2)]\n", "the output")
}

// TestWholeLibrary checks that everything that a user can call can be translated.
func TestWholeLibrary(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	programs := loadAll(t, root)
	j := newJudge(t, OldestTarget)
	for _, name := range []string{"bfs", "combin", "grid", "grid/render", "problems", "sim"} {
		program := programs[gridkit+"/"+name]
		_, err := program.loader.program(program.main)
		check.NoError(t, err)
		exported := slices.DeleteFunc(program.main.types.Scope().Names(), func(name string) bool { return !token.IsExported(name) })
		result, err := program.bundleWith(Options{GoVersion: OldestTarget, Keep: exported}, thorough)
		check.NoError(t, err)
		j.submit(t, path.Base(name), fmt.Appendf(nil, "package main\n\n%s\nfunc main() {}\n", result.Source))
	}
	j.build(t)
}
