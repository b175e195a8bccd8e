package bundle

import (
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

// TestVerify damages a bundle in ways that each check must notice.
func TestVerify(t *testing.T) {
	t.Parallel()
	dir := newModule(t, map[string]string{"main.go": `package main

func say(s string) int { println(s); return 0 }

var a, b = say("a" ), say("b")

func main() { println(a + b) }
`})
	s, err := loadAll(t, dir)["judge"].selectDecls(Options{}, thorough)
	check.NoError(t, err)
	names, err := assignNames(s, nil)
	check.NoError(t, err)
	for _, c := range []struct{ old, changed, want string }{
		{"a + b", "a + +", "expected operand"},
		{"a + b", "a + z", "main.go:7:27: undefined: z"},
		{"a + b", "a + a", "main.go:7:27: a would refer to something else"},
		{`say("a" )`, `say("")+b`, "main.go:5:5: this would be initialised in the wrong order"},
	} {
		out, err := emit(names, Options{})
		check.NoError(t, err)
		_, err = verify(s, out)
		check.NoError(t, err)
		out.text = []byte(strings.Replace(string(out.text), c.old, c.changed, 1))
		_, err = verify(s, out)
		check.Error(t, err, errUnfaithful.Error(), c.want)
	}
}
