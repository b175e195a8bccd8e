package bundle

import (
	"go/format"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

// TestFixtures checks each bundle's text against its fixture's "keeps", "drops"
// and "notes" lines, and its output against the original program's.
func TestFixtures(t *testing.T) {
	t.Parallel()
	fixtures := readFixtures(t)
	source, judge := t.TempDir(), t.TempDir()
	writeFiles(t, source, fixtureModule)
	writeFiles(t, judge, emptyModule)
	for _, f := range fixtures {
		writeFiles(t, source, f.files)
	}
	programs := loadAll(t, source)
	for _, f := range fixtures {
		t.Run(f.name+"/text", func(t *testing.T) {
			result, err := programs["example.test/"+f.name].Bundle("go1.24")
			check.NoError(t, err)
			text := string(result.Source)
			writeFiles(t, judge, map[string]string{f.name + "/main.go": text})

			check.Contains(t, text, f.values["keeps"]...)
			for _, dropped := range f.values["drops"] {
				if strings.Contains(text, dropped) {
					t.Errorf("the bundle has %q:\n%s", dropped, text)
				}
			}
			check.Equal(t, len(result.Notes), len(f.values["notes"]), "the number of notes in %q", result.Notes)
			check.Contains(t, strings.Join(result.Notes, "\n"), f.values["notes"]...)
			if user, _, _ := strings.Cut(text, "// ---- "); !strings.Contains(user, "\nfunc main()") {
				t.Errorf("the user's code is not first:\n%s", text)
			}
			formatted, err := format.Source(result.Source)
			check.NoError(t, err)
			check.Equal(t, text, string(formatted), "the bundle, against gofmt")

			again, err := programs["example.test/"+f.name].Bundle("")
			check.NoError(t, err)
			check.Equal(t, string(again.Source), text, "a second bundle")
		})
	}
	if t.Failed() {
		return
	}
	originals, bundles := build(t, source, "./..."), build(t, judge, "./...")
	for _, f := range fixtures {
		t.Run(f.name+"/output", func(t *testing.T) {
			want := execute(t, exec.Command(filepath.Join(originals, f.name)))
			check.Equal(t, execute(t, exec.Command(filepath.Join(bundles, f.name))), want, "the bundle's output")
		})
	}
}

var emptyModule = map[string]string{"go.mod": "module judge\n\ngo 1.24\n"}

// build compiles the programs that match patterns in dir, and returns the directory that holds them.
func build(t *testing.T, dir string, patterns ...string) string {
	t.Helper()
	bin := t.TempDir()
	// Optimising and writing debug information would take most of the test's time.
	args := []string{"build", "-buildvcs=false", "-gcflags=-N -l -dwarf=false", "-ldflags=-s -w", "-o", bin + string(filepath.Separator)}
	cmd := exec.Command("go", append(args, patterns...)...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOPROXY=off", "GOWORK=off")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	return bin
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

func TestWindowsText(t *testing.T) {
	t.Parallel()
	files := map[string]string{
		"main.go":    "// Mine.\npackage main\n\nimport \"judge/lib\"\n\nfunc main() { println(lib.Text) }\n",
		"lib/lib.go": "package lib\n\nconst Text = /* one\ntwo\nthree */ `a\nb`\n",
		"LICENSE":    "Some\nterms.\n",
	}
	var bundles []string
	for range 2 {
		dir := t.TempDir()
		writeFiles(t, dir, emptyModule)
		writeFiles(t, dir, files)
		result, err := loadAll(t, dir)["judge"].Bundle("")
		check.NoError(t, err)
		bundles = append(bundles, string(result.Source))
		for name, text := range files {
			files[name] = "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")
		}
	}
	check.Equal(t, bundles[1], bundles[0], "the bundle of files with byte order marks and carriage returns")
}

// TestVerify spoils a bundle in ways that each check must notice.
func TestVerify(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	writeFiles(t, dir, emptyModule)
	writeFiles(t, dir, map[string]string{"main.go": `package main

func say(s string) int { println(s); return 0 }

var a, b = say("a" ), say("b")

func main() { println(a + b) }
`})
	program := loadAll(t, dir)["judge"]
	pkgs, err := program.loader.program(program.main)
	check.NoError(t, err)
	s, err := selectFrom(program.loader, pkgs, program.loader.roots(pkgs), thorough)
	check.NoError(t, err)
	names, err := assignNames(s)
	check.NoError(t, err)
	for _, c := range []struct{ old, spoilt, want string }{
		{"a + b", "a + +", "expected operand"},
		{"a + b", "a + z", "main.go:7:27: undefined: z"},
		{"a + b", "a + a", "main.go:7:27: a would refer to something else"},
		{`say("a" )`, `say("")+b`, "main.go:5:5: this would be initialised out of turn"},
	} {
		out, err := emit(s, names)
		check.NoError(t, err)
		check.NoError(t, verify(s, out))
		out.text = []byte(strings.Replace(string(out.text), c.old, c.spoilt, 1))
		check.Error(t, verify(s, out), errUnfaithful.Error(), c.want)
	}
}
