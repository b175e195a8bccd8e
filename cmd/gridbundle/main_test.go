package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

const program = "package main\n\nfunc main() {\n\tfor range 3 {\n\t}\n}\n"

// newModule returns the directory of a module that holds program.
func newModule(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	check.NoError(t, os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module solution\n\ngo 1.24\n"), 0o644))
	check.NoError(t, os.WriteFile(filepath.Join(dir, "main.go"), []byte(program), 0o644))
	return dir
}

func gridbundle(t *testing.T, wantStatus int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	status := run(args, &out, &errs)
	check.Equal(t, status, wantStatus, "the status of %q, which said %q", args, errs.String())
	if status != 0 {
		check.Equal(t, out.String(), "", "the output of %q", args)
	}
	return out.String(), errs.String()
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check.NoError(t, err)
	return string(data)
}

func TestUsage(t *testing.T) {
	for _, args := range [][]string{
		{}, {"a", "b"}, {".", "-o", "x.go"}, {"-x", "."}, {"-o"}, {"-go", "new", "."}, {"-go", "", "."}, {"-go", "24", "."},
	} {
		_, stderr := gridbundle(t, 2, args...)
		check.Contains(t, stderr, "usage: gridbundle")
	}
	_, stderr := gridbundle(t, 0, "-h")
	check.Contains(t, stderr, "-go VERSION", "-o FILE")
}

func TestPackageArgument(t *testing.T) {
	dir := newModule(t)
	want, stderr := gridbundle(t, 0, dir)
	check.Contains(t, want, program)
	check.Contains(t, stderr, "gridbundle: "+strconv.Itoa(len(want))+" bytes")

	t.Chdir(dir)
	for _, arg := range []string{".", "solution", "main.go"} {
		got, _ := gridbundle(t, 0, "-go", "go1.22.3", arg)
		check.Equal(t, got, want, "the bundle of %s", arg)
	}
	_, stderr = gridbundle(t, 1, "./absent")
	check.Contains(t, stderr, "absent")

	check.NoError(t, os.Mkdir("second", 0o755))
	check.NoError(t, os.WriteFile(filepath.Join("second", "main.go"), []byte(program), 0o644))
	_, stderr = gridbundle(t, 1, "./...")
	check.Contains(t, stderr, "matches 2 packages")
}

func TestOutputFile(t *testing.T) {
	dir, outDir := newModule(t), t.TempDir()
	out := filepath.Join(outDir, "submit.go")
	check.NoError(t, os.WriteFile(out, []byte("earlier"), 0o644))

	_, stderr := gridbundle(t, 1, "-o", out, "-go", "1.21", dir)
	check.Contains(t, stderr, "range over an integer requires go1.22")
	check.Equal(t, contents(t, out), "earlier", "the file after a failure")

	stdout, _ := gridbundle(t, 0, "-o", out, dir)
	check.Equal(t, stdout, "", "the standard output")
	check.Contains(t, contents(t, out), program)

	_, stderr = gridbundle(t, 1, "-o", filepath.Join(outDir, "absent", "submit.go"), dir)
	check.Contains(t, stderr, "writing", "submit.go")
	entries, err := os.ReadDir(outDir)
	check.NoError(t, err)
	check.Equal(t, len(entries), 1, "the number of files written")

	own := filepath.Join(dir, "main.go")
	_, stderr = gridbundle(t, 1, "-o", own, dir)
	check.Contains(t, stderr, "own source")
	check.Equal(t, contents(t, own), program, "the program")
	gridbundle(t, 0, "-o", filepath.Join(dir, "_submit.go"), dir)
}

func TestDescribeSize(t *testing.T) {
	check.Equal(t, describeSize(65535), "65535 bytes (64.0 KB)", "the largest size that fits")
	check.Contains(t, describeSize(65536), "too large")
}
