package bundle

import (
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

// sentBytes returns the length of text as a browser sends it.
func sentBytes(text string) int { return len(strings.ReplaceAll(text, "\n", "\r\n")) }

func TestLimit(t *testing.T) {
	t.Parallel()
	// These two pieces of the user's code end up above and below the library.
	const above = `
// ---- judge/lib ----

func main() {
	const heading = ` + "`\n// ---- judge/lib ----\n\n\tindented`" + `

	print(heading, lib.Text, last[0])
}
`
	const below = `
var last = []int{
	lib.Next(),

	2,
}
`
	program := loadText(t, "-- main.go --\npackage main\nimport \"judge/lib\"\n"+above+below+`
-- lib/lib.go --
package lib

const Text = `+"`\n\n\tlibrary\n`"+`

var count int

func init() {
	count = 5
}

//go:noinline
func Next() int {
	count++

	return count
}
-- LICENSE --
Terms

    indented.
`)
	bundle := func(opts Options) *Result {
		result, err := program.Bundle(opts)
		check.NoError(t, err)
		return result
	}
	full := bundle(Options{})
	check.Equal(t, full.Size, sentBytes(string(full.Source)), "the size")
	check.Equal(t, bundle(Options{Limit: full.Size}), full, "a bundle that just fits")

	small := bundle(Options{Limit: full.Size - 1})
	text := string(small.Source)
	check.Equal(t, []bool{full.Compacted, small.Compacted}, []bool{false, true}, "Compacted, at the limit and over it")
	check.Contains(t, text, strings.Replace(above, "lib.Text", "Text", 1), strings.Replace(below, "lib.", "", 1),
		"\nfunc Next() int {\ncount++\nreturn count\n}\n", "// Terms\n//\n//     indented.\n")
	check.Equal(t, strings.Fields(text), strings.Fields(string(full.Source)), "the words of the bundle")

	library := sentBytes(text[strings.LastIndex(text, "// ---- judge/lib"):strings.Index(text, "// ---- The program's")])
	licences := sentBytes(text[strings.Index(text, "// ---- Licence"):])
	want := []Part{{usersPart, sentBytes(text) - library - licences}, {"judge/lib", library}, {"licences", licences}}
	check.Equal(t, small.Parts, want, "the parts")

	smallest := bundle(Options{Limit: small.Size - 1})
	check.Contains(t, string(smallest.Source), ";var count int\n//go:noinline\nfunc Next()int{count++;return count};var _=")

	// The limit applies to a fragment as it is written, without its package clause.
	fragment := bundle(Options{Keep: []string{"last"}})
	check.Equal(t, bundle(Options{Keep: []string{"last"}, Limit: fragment.Size}), fragment, "a fragment that just fits")
	check.Contains(t, string(bundle(Options{Keep: []string{"last"}, Limit: 1}).Source), "{count++;return count}")

	j := newJudge(t, "go1.24")
	j.submit(t, "small", small.Source)
	j.submit(t, "smallest", smallest.Source)
	bin := j.build(t)
	for _, name := range []string{"small", "smallest"} {
		check.Equal(t, outputOf(t, bin, name), "\n// ---- judge/lib ----\n\n\tindented\n\n\tlibrary\n6", "the output of the %s bundle", name)
	}
}
