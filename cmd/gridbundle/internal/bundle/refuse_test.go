package bundle

import (
	"fmt"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

func TestRefusals(t *testing.T) {
	t.Parallel()
	// loop is a library written for Go 1.21, and a program that calls it.
	loop := func(name, body string) string {
		return fmt.Sprintf(`package main; import %q; func main() { lib.F() }
-- lib/lib.go --
//go:build go1.21

package lib
type T struct{ a [1]int; p *int; s []int }
func (*T) M() {}
func F() { for _, v := range []T{} { %s } }`, "judge/"+name+"/lib", body)
	}
	checkRefusals(t, "go1.24", []refusalCase{
		{"asm", "", "package main\nfunc f()\nfunc main() { f() }\n-- f.s --\n// empty", []string{"f.s: cannot bundle assembly"}},
		{"embed", "", "package main\nimport \"judge/embed/lib\"\nfunc main() { println(lib.S) }\n" +
			"-- lib/lib.go --\npackage lib\nimport _ \"embed\"\n//go:embed lib.go\nvar S string", []string{"lib.go:3:1: cannot bundle go:embed"}},
		{"embedtext", "", "package main\n// go:embed is only mentioned.\nfunc main() { println(`\n//go:embed x`) }", nil},
		{"linkname", "", "package main\nimport _ \"unsafe\"\n//go:linkname f runtime.nanotime\nfunc f() int64\nfunc main() { f() }",
			[]string{"cannot bundle go:linkname"}},
		{"library", "", "package library", []string{"judge/library is not a main package", "-keep"}},
		{"nomain", "", "package main", []string{"no function main", "-keep"}},
		{"syntax", "", "package main\nfunc main() {", []string{"main.go:2"}},
		{"types", "", "package main\nfunc main() {}\nfunc unused() { x() }", []string{"main.go:3:17: undefined: x"}},
		{"missing", "", "package main\nimport _ \"judge/nowhere\"\nfunc main() {}", []string{"judge/nowhere"}},
		{"cycle", "", "package main\nimport _ \"judge/cycle/a\"\nfunc main() {}\n" +
			"-- a/a.go --\npackage a\nimport _ \"judge/cycle/b\"\n-- b/b.go --\npackage b\nimport _ \"judge/cycle/a\"", []string{"import cycle"}},
		{"blank", "", "package main\nimport \"judge/blank/lib\"\nfunc main() { println(lib.V == struct{ _ int }{}) }\n" +
			"-- lib/lib.go --\npackage lib\nvar V any = struct{ _ int }{}", []string{"same type", "field _ cannot be renamed"}},
		{"predeclared", "", "package main\nimport \"judge/predeclared/lib\"\nfunc main() { _ = lib.V.(struct{ int }) }\n" +
			"-- lib/lib.go --\npackage lib\nvar V any = struct{ int }{}", []string{"same type", "field int cannot be renamed"}},

		{"closure", "", loop("closure", "defer func() { _ = v }()"), []string{"lib.go:6", "loop variable v", "go1.21"}},
		{"address", "", loop("address", "_ = &v.a[0]"), []string{"loop variable v"}},
		{"slice", "", loop("slice", "_ = v.a[:]"), []string{"loop variable v"}},
		{"receiver", "", loop("receiver", "v.M()"), []string{"loop variable v"}},
		{"harmless", "", loop("harmless", "_, _, _ = &v.s[0], v.s[1:], &*v.p"), nil},

		{"defer", "go1.22", "package main\nfunc seq(func() bool) {}\nfunc main() {\nfor range seq { for { defer main() } } }",
			[]string{"main.go:4:23: defer in the body of a range over a function requires go1.23"}},
		{"deferlater", "go1.23", "package main\nfunc seq(func() bool) {}\nfunc main() { for range seq { defer main() } }", nil},
		{"recover", "go1.22", "package main\nfunc seq(func() bool) {}\nfunc main() {\nfor range seq { recover() } }",
			[]string{"main.go:4:17: recover in the body"}},
		{"pull", "go1.22", "package main\nimport (\"iter\"; \"slices\")\nfunc main() { iter.Pull(slices.Values([]int{})) }",
			[]string{"main.go:3:20: iter.Pull requires go1.23"}},
		{"alias", "go1.23", "package main\ntype list[T any] = []T\nfunc main() { _ = list[int]{} }",
			[]string{"main.go:2:6: the generic alias list requires go1.24"}},
		{"future", "go1.999", "package main\nfunc main() { for range 3 {} }", nil},
	})
}

func TestCgo(t *testing.T) {
	t.Setenv("CGO_ENABLED", "1") // the default is 0 where there is no C compiler
	_, err := loadText(t, "-- main.go --\npackage main\n// int one() { return 1; }\nimport \"C\"\nfunc main() { C.one() }").Bundle(Options{})
	check.Error(t, err, "main.go: cannot bundle cgo")
}

// TestRenamedEmbeddedField has a field that must be renamed, and each package that may or may not read its name.
func TestRenamedEmbeddedField(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	refused := []string{"lib.go:3:16: the embedded field ID must be renamed"}
	for _, c := range []struct {
		path, symbol, embedded string
		want                   []string
	}{
		{"encoding/json", "Marshal", "int", refused},
		{"encoding/json/v2", "Marshal", "int", refused},
		{"encoding/xml", "Marshal", "int", refused},
		{"encoding/gob", "NewEncoder", "struct{ N int }", refused},
		{"text/template", "New", "struct{ N int }", refused},
		{"encoding/json", "Marshal", "struct{ N int }", nil},
		{"encoding/binary", "Write", "int", nil},
		{"encoding/hex", "Dump", "int", nil},
	} {
		t.Run(c.path, func(t *testing.T) {
			if c.path == "encoding/json/v2" {
				needGo(t, "go1.27")
			}
			checkRefusals(t, ownVersion, []refusalCase{{"p", "", fmt.Sprintf(`package main
import (encoder %q; "judge/p/lib")
type ID int
func main() { _, _, _ = encoder.%s, lib.T{}, ID(1) }
-- lib/lib.go --
package lib
type ID %s
type T struct{ ID }`, c.path, c.symbol, c.embedded), c.want}})
		})
	}
}

func TestNewerGoCommand(t *testing.T) {
	t.Parallel()
	err := refuseNewerGo("go1.26.8", goEnv{GOVERSION: "go1.27rc1"})
	check.Error(t, err, "built with go1.26.8", "go1.27rc1", "build gridbundle again")
	checkLacks(t, err.Error(), "\n")
	for _, builtWith := range []string{"go1.27.0", "go1.28.1", "devel +0123abc"} {
		check.NoError(t, refuseNewerGo(builtWith, goEnv{GOVERSION: "go1.27.3"}))
	}
}

// A refusalCase is a program, written as the files of a fixture, and its target.
type refusalCase struct {
	name, target, text string
	want               []string // in the error; none means success
}

// checkRefusals bundles the cases, as packages of a module that is written for goVersion.
func checkRefusals(t *testing.T, goVersion string, cases []refusalCase) {
	t.Helper()
	dir := newModule(t, moduleFor(goVersion))
	for _, c := range cases {
		writeFiles(t, dir, parseFixture(c.name, "-- main.go --\n"+c.text+"\n").files)
	}
	programs := loadAll(t, dir)
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			_, err := programs["judge/"+c.name].Bundle(Options{GoVersion: c.target})
			if c.want == nil {
				check.NoError(t, err)
			} else {
				check.Error(t, err, c.want...)
			}
		})
	}
}
