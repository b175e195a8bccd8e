package check

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// Corpus returns the files that match pattern in the folder of outside test
// data that GRIDKIT_CORPUS names. It skips the test if the variable is unset,
// and fails it if nothing matches.
func Corpus(t testing.TB, pattern string) []string {
	t.Helper()
	root := os.Getenv("GRIDKIT_CORPUS")
	if root == "" {
		t.Skip("GRIDKIT_CORPUS is not set")
	}
	files, err := filepath.Glob(filepath.Join(root, filepath.FromSlash(pattern)))
	NoError(t, err)
	if len(files) == 0 {
		t.Fatalf("no file matches %s in %s", pattern, root)
	}
	return files
}

// ReadFile returns the text of a file.
func ReadFile(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	NoError(t, err)
	return string(data)
}

// Table returns the second column of a table of the corpus.
func Table(t testing.TB, name string) []int64 {
	t.Helper()
	var column []int64
	for line := range strings.Lines(ReadFile(t, Corpus(t, "tables/"+name)[0])) {
		if fields := strings.Fields(line); len(fields) == 2 && fields[0] != "#" {
			n, err := strconv.ParseInt(fields[1], 10, 64)
			NoError(t, err)
			column = append(column, n)
		}
	}
	return column
}
