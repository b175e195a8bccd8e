package check

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A Program is the body of a command that reads standard input.
type Program func(in io.Reader, out io.Writer) error

// Sample returns the text of testdata/input.txt, where a program keeps its sample.
func Sample(t testing.TB) string {
	t.Helper()
	return ReadFile(t, filepath.Join("testdata", "input.txt"))
}

// Answers stops the test unless the program's output for input has the tokens of want.
func Answers(t testing.TB, run Program, input, want string) {
	t.Helper()
	var out strings.Builder
	if err := run(strings.NewReader(input), &out); err != nil {
		t.Fatalf("input %.200q: %v", input, err)
	}
	if got, want := strings.Fields(out.String()), strings.Fields(want); !slices.Equal(got, want) {
		Equal(t, got, want, "the output for %.200q", input)
	}
}

// Judge runs the program on each .in file in a folder of the corpus, and compares its
// output with the .out file. Like [Corpus], it skips the test if there is no corpus.
func Judge(t *testing.T, run Program, folder string) {
	t.Helper()
	for _, name := range Corpus(t, folder+"/*.in") {
		t.Run(filepath.Base(name), func(t *testing.T) {
			Answers(t, run, ReadFile(t, name), ReadFile(t, strings.TrimSuffix(name, ".in")+".out"))
		})
	}
}

// Refuses stops the test unless each key of faults, as input, gives an error that has
// the key's value in its text.
func Refuses(t testing.TB, run Program, faults map[string]string) {
	t.Helper()
	for input, want := range faults {
		if err := run(strings.NewReader(input), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Fatalf("input %.200q: error %v; want one with %q", input, err, want)
		}
	}
}

// Survives runs the program on damaged copies of input: cut off at each byte, and with
// each byte replaced. It stops the test at a panic, or an error that is not one line.
func Survives(t testing.TB, run Program, input string) {
	t.Helper()
	var damaged string
	defer func() {
		if value := recover(); value != nil {
			t.Fatalf("input %q: panic: %v", damaged, value)
		}
	}()
	for i := range len(input) {
		head, tail := input[:i], input[i+1:]
		copies := []string{head}
		for _, s := range []string{"", "0", "-1", "?", "\n", "\xff", "2147483647", "9223372036854775807"} {
			copies = append(copies, head+s+tail)
		}
		for _, damaged = range copies {
			if err := run(strings.NewReader(damaged), io.Discard); err != nil && strings.Contains(err.Error(), "\n") {
				t.Fatalf("input %q: the error %q is not one line", damaged, err)
			}
		}
	}
}

// Exits runs main in a new process, with the given arguments and no input, and stops
// the test unless it exits with that status. Standard error must be empty for status
// 0, and otherwise one plain line. The process runs the test again up to this call, so
// it must be the test's first.
func Exits(t *testing.T, main func(), status int, args ...string) {
	t.Helper()
	const child = "GRIDKIT_TEST_MAIN"
	if os.Getenv(child) != "" {
		os.Args = append(os.Args[:1], args...)
		main()
		t.SkipNow()
	}
	self, err := os.Executable()
	NoError(t, err)
	var stderr strings.Builder
	cmd := exec.Command(self, "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), child+"=1")
	cmd.Stderr = &stderr
	if err := cmd.Run(); !errors.As(err, new(*exec.ExitError)) {
		NoError(t, err)
	}
	text := stderr.String()
	Equal(t, cmd.ProcessState.ExitCode(), status, "the exit status after %q", text)
	if strings.Count(text, "\n") != min(status, 1) || strings.Contains(text, "\r") {
		t.Fatalf("standard error is %q", text)
	}
}
