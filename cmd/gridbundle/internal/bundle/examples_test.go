package bundle

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

// A sample is a file that an example reads on standard input.
type sample struct {
	program, path string
	args          []string
}

// findSamples returns each example's testdata/input.txt, and a problem of each kind for solve.
func findSamples(t *testing.T, examples string) []sample {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(examples, "*", "testdata", "input.txt"))
	check.NoError(t, err)
	var samples []sample
	for _, path := range paths {
		samples = append(samples, sample{filepath.Base(filepath.Dir(filepath.Dir(path))), path, nil})
	}
	if len(samples) == 0 {
		t.Fatal("no example has a testdata/input.txt")
	}
	for _, problem := range []string{"shark", "monkey", "lab", "lab2", "ruins"} {
		samples = append(samples, sample{"solve", filepath.Join(examples, "solve", "testdata", problem+".txt"), []string{problem}})
	}
	return samples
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

// TestExamples submits the examples to a judge that has no modules.
func TestExamples(t *testing.T) {
	t.Parallel()
	examples := filepath.Join("..", "..", "..", "..", "examples")
	samples := findSamples(t, examples)
	programs := loadAll(t, examples)

	judge := t.TempDir()
	writeFiles(t, judge, emptyModule)
	var patterns []string
	for i, s := range samples {
		if i > 0 && s.program == samples[i-1].program {
			continue
		}
		result, err := programs["github.com/gridkit/gridkit/examples/"+s.program].Bundle("go1.24")
		check.NoError(t, err)
		t.Logf("%s: %d bytes", s.program, len(result.Source))
		// solve is five solutions in one, which no judge asks for.
		if s.program != "solve" && len(result.Source) >= 64<<10 {
			t.Errorf("the bundle of %s is too large for Codeforces", s.program)
		}
		writeFiles(t, judge, map[string]string{s.program + "/main.go": string(result.Source)})
		patterns = append(patterns, "./"+s.program)
	}

	originals, bundles := build(t, examples, patterns...), build(t, judge, patterns...)
	for _, s := range samples {
		check.Equal(t, s.run(t, bundles), s.run(t, originals), "the output of the bundle of %s %s", s.program, strings.Join(s.args, " "))
	}
}
