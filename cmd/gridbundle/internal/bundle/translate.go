package bundle

import (
	"errors"
	"fmt"
	"go/token"
	"strings"

	"github.com/gridkit/gridkit/cmd/gridbundle/internal/rangefunc"
)

// The versions that matter to translation.
const (
	rangeOverFunc = "go1.23"
	newestStandIn = "go1.24"
)

// gridkit is the module whose iterators are tested to follow the language's rules.
const gridkit = "github.com/gridkit/gridkit"

// translateLoops returns the text of r with no range over a function, checked against target.
func (r *replica) translateLoops(target string) ([]byte, error) {
	text, err := rangefunc.Rewrite(rangefunc.File{
		Source:  r.out.text,
		Syntax:  r.syntax,
		Package: r.types,
		Info:    &r.got,
		Trusted: r.isOurs,
	})
	var refusal *rangefunc.Refusal
	if errors.As(err, &refusal) {
		return nil, r.describe(target, []lack{requires(r.origin(refusal.Pos), refusal.Error(), rangeOverFunc)})
	}
	translated, err := replicate(r.selection, &output{text: text}, target)
	if err != nil {
		return nil, err
	}
	if len(translated.faults) > 0 {
		return nil, fmt.Errorf("%w: after translation to %s: %s", errUnfaithful, target, translated.faults[0].Msg)
	}
	return text, nil
}

// isOurs reports whether pos, in the replica, was copied from the stand-ins,
// the standard library or gridkit.
func (r *replica) isOurs(pos token.Pos) bool {
	pos = r.origin(pos)
	for _, p := range r.order {
		for _, f := range p.files {
			if f.FileStart <= pos && pos < f.FileEnd {
				return p.ImportPath == standInPath || strings.HasPrefix(p.ImportPath, gridkit+"/")
			}
		}
	}
	return true
}
