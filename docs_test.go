package gridkit_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

// snippet matches a block of Go and the block with its output, if one follows.
var snippet = regexp.MustCompile("(?s)```go\n(.*?)```\n(?:\n```text\n(.*?)```)?")

// snippetsOf returns the code of each snippet of a page, and the output that the page shows for it.
func snippetsOf(t *testing.T, page string) (codes, outputs []string) {
	t.Helper()
	for _, match := range snippet.FindAllStringSubmatch(strings.ReplaceAll(check.ReadFile(t, page), "\r", ""), -1) {
		codes = append(codes, match[1])
		outputs = append(outputs, match[2])
	}
	check.AtLeast(t, len(codes), 1, "snippets in %s", page)
	return codes, outputs
}

// separator is printed between the outputs of two snippets.
const separator = "-- next snippet --\n"

// program makes one program of snippets that are each the body of a main.
func program(codes []string) string {
	const module = "github.com/gridkit/gridkit/"
	body := "{\n" + strings.Join(codes, fmt.Sprintf("}\nfmt.Print(%q)\n{\n", separator)) + "}\n"
	head := "package main\n"
	for _, pkg := range []string{"errors", "fmt", "log", "slices", "strings", module + "grid", module + "bfs", module + "sim", module + "combin"} {
		if strings.Contains(body, path.Base(pkg)+".") {
			head += fmt.Sprintf("import %q\n", pkg)
		}
	}
	return head + "func main() {\n" + body + "}\n"
}

// run runs a program as if it were a part of this module, and returns its output.
func run(t *testing.T, source string) string {
	t.Helper()
	dir := t.TempDir()
	file, overlay := filepath.Join(dir, "main.go"), filepath.Join(dir, "overlay.json")
	config, err := json.Marshal(map[string]map[string]string{"Replace": {filepath.Join("docs", "snippet", "main.go"): file}})
	check.NoError(t, err)
	check.NoError(t, os.WriteFile(file, []byte(source), 0o600))
	check.NoError(t, os.WriteFile(overlay, config, 0o600))
	// Optimising the program would take most of the test's time.
	out, err := exec.Command("go", "run", "-gcflags=-N -l", "-overlay", overlay, "./docs/snippet").CombinedOutput()
	if err != nil {
		t.Fatalf("go run: %v\n%s", err, out)
	}
	return string(out)
}

func TestCodeInTheREADME(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	codes, outputs := snippetsOf(t, "README.md")
	for i, code := range codes {
		check.Equal(t, run(t, code), outputs[i], "output of program %d", i+1)
	}
}

func TestCodeInTheGuide(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	codes, outputs := snippetsOf(t, "docs/guide.md")
	check.Equal(t, strings.Split(run(t, program(codes)), separator), outputs, "outputs")
}
