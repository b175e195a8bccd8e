package bundle

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

func TestKeep(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	const solution = `
import (
	"slices"

	"judge/lib"
)

func backwards(s []int) (r []int) {
	for _, v := range slices.Backward(s) {
		r = append(r, v)
	}
	return r
}

type Counter struct{ n int }

func Constructor() Counter { return Counter{lib.Counter()} }

func (c *Counter) Next() lib.Word { c.n++; return lib.Word(c.n) }

func (c Counter) peek() int { return c.n }

func unused() {}
-- lib/lib.go --
package lib

type Word int

func (w Word) String() string { return [...]string{"none", "one", "two"}[w] }

func main() int { return 1 }

func Counter() int { return main() }
`
	const driver = `
func main() {
	c := Constructor()
	fmt.Println(backwards([]int{1, 2}), c.Next(), c.peek())
}
`
	j := newJudge(t, "go1.22")
	heads := map[string]string{
		"library": "// Package solution is mine.\npackage solution\n",
		"command": "package main\n\nimport \"os\"\n",
	}
	for name, head := range heads {
		text := "-- solution.go --\n" + head + solution
		if name == "command" {
			text += "-- main.go --\npackage main\nfunc main() { unused(); exit() }\n"
			text = strings.Replace(text, "func unused() {}", "func unused() {}\nfunc exit() { os.Exit(1) }", 1)
		}
		result, err := loadText(t, text).Bundle(Options{GoVersion: "go1.22", Keep: []string{"backwards", "Counter", "Constructor"}})
		check.NoError(t, err)
		check.Equal(t, notesOn(result), nil, "the notes")
		fragment := string(result.Source)
		checkLacks(t, fragment, "\npackage ", "func main(", "unused", `"os"`)
		j.submit(t, name, []byte("package main\n\nimport \"fmt\"\n\n"+fragment+driver))
	}
	bin := j.build(t)
	for name := range heads {
		check.Equal(t, outputOf(t, bin, name), "[2 1] two 2\n", "the output of the %s's fragment", name)
	}
}

func TestKeepRefusals(t *testing.T) {
	t.Parallel()
	program := loadText(t, `-- main.go --
package main
import "judge/lib"
func main() {}
func again() { main() }
func max() int { return lib.Larger() }
-- lib/lib.go --
package lib
func Larger() int { return max(1, 2) }
`)
	for name, want := range map[string]string{
		"absent": "declares no absent",
		"main":   "a fragment has no main",
		"again":  "a fragment has no main",
		"max":    "main.go:5:6: cannot keep max",
	} {
		_, err := program.Bundle(Options{Keep: []string{name}})
		check.Error(t, err, want)
	}
	result, err := program.Bundle(Options{})
	check.NoError(t, err)
	check.Contains(t, strings.Join(notesOn(result), "\n"), "use -keep again")
}

// TestParameterNamedGrid follows the manual's advice for LeetCode, whose
// functions have a parameter that hides the package grid.
func TestParameterNamedGrid(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	programs, err := Load(filepath.Join("testdata", "leetcode"), ".")
	check.NoError(t, err)
	result, err := programs[0].Bundle(Options{GoVersion: OldestTarget, Keep: []string{"orangesRotting"}})
	check.NoError(t, err)
	j := newJudge(t, OldestTarget)
	j.submit(t, "oranges", fmt.Appendf(nil, `package main
%s
func main() {
	println(orangesRotting([][]int{{2, 1, 1}, {1, 1, 0}, {0, 1, 1}}), orangesRotting([][]int{{2, 0, 1}}), orangesRotting([][]int{{0}}))
}`, result.Source))
	check.Equal(t, outputOf(t, j.build(t), "oranges"), "4 -1 0\n", "the minutes")
}
