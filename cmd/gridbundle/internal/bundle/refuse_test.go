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
	cases := []struct {
		name, goVersion, text string
		want                  []string // in the error; none means success
	}{
		{"cgo", "", "package main\n// int one() { return 1; }\nimport \"C\"\nfunc main() { C.one() }", []string{"main.go: cannot bundle cgo"}},
		{"cgooff", "", "package main\nfunc main() { f() }\n-- c.go --\n//go:build never\n\npackage main\nimport \"C\"\nfunc f() {}",
			[]string{"c.go: cannot bundle cgo", "undefined: f"}},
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
		{"encoded", "", "package main\nimport (\"encoding/json\"; \"judge/encoded/lib\")\ntype ID int\nfunc main() { json.Marshal(lib.T{ID: lib.ID(ID(1))}) }\n" +
			"-- lib/lib.go --\npackage lib\ntype ID int\ntype T struct{ ID }", []string{"embedded field ID must be renamed"}},
		{"blank", "", "package main\nimport \"judge/blank/lib\"\nfunc main() { println(lib.V == struct{ _ int }{}) }\n" +
			"-- lib/lib.go --\npackage lib\nvar V any = struct{ _ int }{}", []string{"same type", "field _ cannot be renamed"}},
		{"predeclared", "", "package main\nimport \"judge/predeclared/lib\"\nfunc main() { _ = lib.V.(struct{ int }) }\n" +
			"-- lib/lib.go --\npackage lib\nvar V any = struct{ int }{}", []string{"same type", "field int cannot be renamed"}},

		{"closure", "", loop("closure", "defer func() { _ = v }()"), []string{"lib.go:6", "loop variable v", "go1.21"}},
		{"address", "", loop("address", "_ = &v.a[0]"), []string{"loop variable v"}},
		{"slice", "", loop("slice", "_ = v.a[:]"), []string{"loop variable v"}},
		{"receiver", "", loop("receiver", "v.M()"), []string{"loop variable v"}},
		{"harmless", "", loop("harmless", "_, _, _ = &v.s[0], v.s[1:], &*v.p"), nil},
		{"alike", "go1.21", loop("alike", "v.M()"), nil},
		{"shared", "go1.21", "package main\nfunc main() { for i := 0; i < 3; i++ { defer func() { println(i) }() } }",
			[]string{"main.go:2", "a loop variable for each iteration requires go1.22"}},

		{"language", "go1.20", "package main\nfunc seq(func() bool) {}\nfunc main() {\nfor range seq {}\nfor range 3 {}\nprintln(min(1, 2)) }",
			[]string{"more than go1.20", "main.go:4:11: range over a function requires go1.23", "range over an integer requires go1.22", "min requires go1.21"}},
		{"api", "go1.19", `package main
import ("bytes"; "go/ast"; "iter"; "reflect"; "slices"; . "strings"; "sync/atomic"; _ "unique")
func main() {
	var _ iter.Seq[int]
	_, _, _ = Lines, new(bytes.Buffer).Available, ast.File{GoVersion: ""}
	_, _, _ = reflect.Type.CanSeq, slices.Max[[]int], new(atomic.Int32).And
}`, []string{
			"main.go:4:13: package iter requires go1.23", "package unique requires go1.23", "package slices requires go1.21",
			"strings.Lines requires go1.24", "bytes.Buffer.Available requires go1.21", "go/ast.File.GoVersion requires go1.21",
			"reflect.Type.CanSeq requires go1.23", "sync/atomic.Int32.And requires go1.23",
		}},
		{"enough", "go1.19", `package main
import ("reflect"; "strings"; "sync/atomic"; "unsafe")
func unused() { strings.Lines("") }
func main() { _, _, _, _ = strings.Cut, new(atomic.Pointer[int]).Load, reflect.PtrTo, unsafe.Sizeof(0) }`, nil},
		{"defer", "go1.22", "package main\nfunc seq(func() bool) {}\nfunc main() {\nfor range seq { for { defer main() } } }",
			[]string{"main.go:4:23: defer in the body of a range over a function requires go1.23"}},
		{"deferlater", "go1.23", "package main\nfunc seq(func() bool) {}\nfunc main() { for range seq { defer main() } }", nil},
		{"recover", "go1.22", "package main\nfunc seq(func() bool) {}\nfunc main() {\nfor range seq { recover() } }",
			[]string{"main.go:4:17: recover in the body"}},
		{"pull", "go1.22", "package main\nimport (\"iter\"; \"slices\")\nfunc main() { iter.Pull(slices.Values([]int{})) }",
			[]string{"main.go:3:20: iter.Pull requires go1.23"}},
		{"nostandin", "go1.22", "package main\nimport (\"reflect\"; \"slices\")\nfunc main() { _ = slices.Collect(reflect.Value{}.Seq()) }",
			[]string{"main.go:3:50: reflect.Value.Seq requires go1.23"}},
		{"alias", "go1.23", "package main\ntype list[T any] = []T\nfunc main() { _ = list[int]{} }",
			[]string{"main.go:2:6: the generic alias list requires go1.24"}},
		{"below", "go1.21", "package main\nimport \"slices\"\nfunc main() { for range slices.Values([]int{}) {} }",
			[]string{"range over a function requires go1.23", "slices.Values requires go1.23"}},
		{"future", "go1.999", "package main\nfunc main() { for range 3 {} }", nil},
	}
	dir := t.TempDir()
	writeFiles(t, dir, emptyModule)
	for _, c := range cases {
		writeFiles(t, dir, parseFixture(c.name, "-- main.go --\n"+c.text+"\n").files)
	}
	// Without another file, the package would not be listed where cgo is off.
	writeFiles(t, dir, map[string]string{"cgo/other.go": "package main\n\nvar _ = main\n"})
	programs := loadAll(t, dir)
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			_, err := programs["judge/"+c.name].Bundle(Options{GoVersion: c.goVersion})
			if c.want == nil {
				check.NoError(t, err)
			} else {
				check.Error(t, err, c.want...)
			}
		})
	}
}
