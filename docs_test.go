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

// program makes a whole program of a snippet that is only the body of main.
func program(code string) string {
	if strings.HasPrefix(code, "package main") {
		return code
	}
	const module = "github.com/gridkit/gridkit/"
	head := "package main\n"
	for _, pkg := range []string{"fmt", "log", "strings", module + "grid", module + "bfs", module + "sim", module + "combin"} {
		if strings.Contains(code, path.Base(pkg)+".") {
			head += fmt.Sprintf("import %q\n", pkg)
		}
	}
	return head + "func main() {\n" + code + "}\n"
}

func TestCodeInTheManual(t *testing.T) {
	dir, want := t.TempDir(), map[string]string{}
	overlay := struct{ Replace map[string]string }{map[string]string{}}
	build := []string{"build", "-overlay", filepath.Join(dir, "overlay.json"), "-ldflags=-w", "-o", dir}
	for page, file := range map[string]string{"readme": "README.md", "guide": "docs/guide.md"} {
		snippets := snippet.FindAllStringSubmatch(strings.ReplaceAll(check.ReadFile(t, file), "\r", ""), -1)
		if len(snippets) == 0 {
			t.Fatalf("%s has no code", file)
		}
		for i, match := range snippets {
			name := fmt.Sprint(page, i+1)
			source := filepath.Join(dir, name+".go")
			check.NoError(t, os.WriteFile(source, []byte(program(match[1])), 0o600))
			overlay.Replace[filepath.Join("docs", name, "main.go")] = source
			want[name], build = match[2], append(build, "./docs/"+name)
		}
	}
	config, err := json.Marshal(overlay)
	check.NoError(t, err)
	check.NoError(t, os.WriteFile(filepath.Join(dir, "overlay.json"), config, 0o600))
	if out, err := exec.Command("go", build...).CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	for name, output := range want {
		got, err := exec.Command(filepath.Join(dir, name)).CombinedOutput()
		check.Equal(t, fmt.Sprint(string(got), err), output+"<nil>", "output of %s", name)
	}
}
