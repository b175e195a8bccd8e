package bundle

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

func TestNewerSymbols(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	if loadText(t, "-- main.go --\npackage main\n").loader.lacksHistory(OldestTarget) {
		t.Skip("this Go has no api directory, as when the go command downloaded it")
	}
	checkRefusals(t, "go1.24", []refusalCase{
		{"api", "go1.22", `package main
import ("debug/elf"; "go/ast"; . "os"; "reflect"; "structs"; "sync/atomic"; _ "unique")
func main() {
	var _ structs.HostLayout
	_, _, _ = CopyFS, ast.Preorder, elf.Symbol{HasVersion: true}
	_, _ = reflect.Type.CanSeq, new(atomic.Int32).And
}`, []string{
			"more than go1.22", "main.go:4:16: package structs requires go1.23", "package unique requires go1.23",
			"os.CopyFS requires go1.23", "go/ast.Preorder requires go1.23", "debug/elf.Symbol.HasVersion requires go1.24",
			"reflect.Type.CanSeq requires go1.23", "sync/atomic.Int32.And requires go1.23",
		}},
		{"enough", "go1.22", `package main
import ("os"; "reflect"; "strings"; "sync/atomic"; "unsafe")
func unused() { os.OpenRoot("") }
func main() { _, _, _, _ = strings.Cut, new(atomic.Pointer[int]).Load, reflect.PtrTo, unsafe.Sizeof(0) }`, nil},
		{"nostandin", "go1.22", "package main\nimport (\"reflect\"; \"slices\")\nfunc main() { _ = slices.Collect(reflect.Value{}.Seq()) }",
			[]string{"main.go:3:50: reflect.Value.Seq requires go1.23"}},
	})
}

// TestNoAPIDirectory gives the bundler the GOROOT of a downloaded toolchain.
func TestNoAPIDirectory(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	program := loadText(t, `-- main.go --
package main
import ("iter"; "slices")
func main() { for range slices.Values([]int{}) {} }
func pull() { iter.Pull[int](nil) }
`)
	goroot := t.TempDir()
	check.NoError(t, os.Symlink(filepath.Join(program.loader.env.GOROOT, "src"), filepath.Join(goroot, "src")))
	program.loader.env.GOROOT = goroot

	result, err := program.Bundle(Options{GoVersion: "go1.22"})
	check.NoError(t, err)
	check.Contains(t, string(result.Source), "func SlicesValues")
	check.Contains(t, strings.Join(result.Notes, "\n"), "were not checked against go1.22", "no api directory")
	_, err = program.Bundle(Options{GoVersion: "go1.22", Keep: []string{"pull"}})
	check.Error(t, err, "main.go:4:20: iter.Pull requires go1.23")
}
