package bundle

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

// nestSupport is what the random functions call. The trace of a run has every
// step, and every start, answer and end of an iterator.
const nestSupport = `package main

import (
	"fmt"
	"iter"
	"slices"
)

var (
	trace      []any
	dice, fuel uint32
)

// coin returns false once the fuel is used up, so that every goto ends.
func coin() bool {
	dice = dice*1664525 + 1013904223
	if fuel == 0 {
		return false
	}
	fuel--
	return dice>>29 < 2
}

func log(values ...any) { trace = append(trace, values...) }

func one(id int) iter.Seq[int] {
	log("make", id)
	return func(yield func(int) bool) {
		defer log("end", id)
		for i := range 3 {
			more := yield(i)
			log(more)
			if !more {
				return
			}
		}
	}
}

func two(id int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i := range one(id) {
			if i == 2 || !yield(i, id) {
				break
			}
		}
	}
}

var digits = []int{4, 5}

func run(name string, f func() (int, string)) {
	for seed := range uint32(12) {
		trace, dice, fuel = nil, seed*2654435761, 40
		func() {
			defer func() { log(recover()) }()
			log(f())
		}()
		fmt.Println(name, trace)
	}
}
`

// A nester writes a random function of nested loops and jumps.
type nester struct {
	*rand.Rand
	ids     int
	used    map[string]bool // the labels that a jump names
	returns []string        // the forms of return that the function allows
}

// A scope lists the jumps that are allowed at a place, each with the label that it needs.
type scope [][2]string

func (s scope) with(keyword, label string) scope {
	return append(slices.Clip(s), [2]string{keyword, label})
}

func (n *nester) pick(choices ...string) string { return choices[n.IntN(len(choices))] }

func (n *nester) id() int {
	n.ids++
	return n.ids
}

func (n *nester) function(depth int) string {
	outer := n.returns
	defer func() { n.returns = outer }()
	results := n.pick("(int, string)", "(r int, s string)", "(r int, _ string)")
	n.returns = []string{`return x, "early"`, `return func() (int, string) { return x + 1, "call" }()`}
	if strings.HasPrefix(results, "(r") {
		n.returns = append(n.returns, "r = x; return", `r := x * 2; return r, "hidden"`)
	}
	return fmt.Sprintf("func() %s {\nx, y := 0, 0\n%sreturn x + y, \"end\"\n}", results, n.block(depth, nil))
}

// block returns some statements. A goto may lead to any of them, and to their end.
func (n *nester) block(depth int, s scope) string {
	labels := make([]string, 2+n.IntN(3))
	for i := range labels {
		labels[i] = fmt.Sprint("L", n.id())
		if n.IntN(3) == 0 {
			s = s.with("goto", labels[i])
		}
	}
	statements := make([]string, len(labels))
	for i := range len(labels) - 1 {
		statements[i] = n.statement(depth, s, labels[i])
	}
	var text strings.Builder
	for i, label := range labels {
		if n.used[label] {
			text.WriteString(label + ":\n")
		}
		text.WriteString(statements[i] + "\n")
	}
	return text.String()
}

func (n *nester) statement(depth int, s scope, label string) string {
	inSwitch := s.with("break", "").with("break", label)
	inLoop := inSwitch.with("continue", "").with("continue", label)
	switch kind := n.IntN(12); {
	case depth == 0 && kind < 3:
		return fmt.Sprintf("log(%d, x, y)", n.id())
	case depth == 0 || kind < 3:
		return "if coin() {\n" + n.jump(s) + "\n}"
	case kind < 10:
		head := strings.ReplaceAll(n.pick(
			"x := range one(ID)", "x := range one(ID)", "x = range one(ID)", "range one(ID)", "x, y := range two(ID)",
			"y, x = range two(ID)", "_, y := range two(ID)", "x := range slices.Values(digits)", "x := range 2", "y := 0; y < 2; y++",
		), "ID", fmt.Sprint(n.id()))
		return fmt.Sprintf("for %s {\nlog(x, y)\n%s}", head, n.block(depth-1, inLoop))
	case kind < 11:
		return fmt.Sprintf("%s {\ndefault:\n%s;\n}", n.pick("switch", "select", "switch any(x).(type)"), n.block(depth-1, inSwitch))
	}
	return "log(" + n.function(depth-1) + "())"
}

func (n *nester) jump(s scope) string {
	switch kind := n.IntN(16); {
	case kind == 0:
		return "panic(x)"
	case kind < 3 || len(s) == 0:
		return n.pick(n.returns...)
	}
	jump := s[n.IntN(len(s))]
	n.used[jump[1]] = true
	return jump[0] + " " + jump[1]
}

// TestRandomNests compares translated loops with the compiler's own.
func TestRandomNests(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	const nests = 300
	var functions, calls strings.Builder
	for seed := range nests {
		n := &nester{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), used: map[string]bool{}}
		name := fmt.Sprint("nest", seed)
		functions.WriteString("func " + name + strings.TrimPrefix(n.function(4), "func") + "\n\n")
		fmt.Fprintf(&calls, "run(%q, %[1]s)\n", name)
	}
	dir := newModule(t, map[string]string{"nests/main.go": nestSupport + functions.String() + "func main() {\n" + calls.String() + "}\n"})

	result, err := loadAll(t, dir)["judge/nests"].Bundle(Options{GoVersion: "go1.22"})
	check.NoError(t, err)
	check.Contains(t, string(result.Source), "goto L", "continue L", "break L", "exit2 = 2")
	j := newJudge(t, "go1.22")
	j.submit(t, "nests", result.Source)
	got := strings.Split(outputOf(t, j.build(t), "nests"), "\n")
	want := strings.Split(outputOf(t, build(t, dir, "./nests"), "nests"), "\n")
	check.Equal(t, got, want, "the traces of the translation")
}
