package bundle

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"strings"
)

// OldestTarget is the oldest Go that a bundle can be written for.
const OldestTarget = "go1.22"

// isBefore reports whether target is given, and lacks what came with the Go version since.
func isBefore(target, since string) bool {
	return target != "" && version.Compare(target, since) < 0
}

// A lack is a feature that the bundle uses and the target Go does not have.
type lack struct {
	pos  token.Pos
	what string
}

func requires(pos token.Pos, feature, since string) lack {
	return lack{pos, feature + " requires " + since + " or later"}
}

// checkVersion fails if Go of version target would reject out, for a reason that
// translation does not remove. An empty target is the current Go.
func checkVersion(s *selection, out *output, target string) error {
	if target == "" {
		return nil
	}
	language, err := languageLacks(s, out, target)
	if err != nil {
		return err
	}
	library, err := libraryLacks(s, target)
	if err != nil {
		return err
	}
	return s.describe(target, append(language, library...))
}

// isOlder reports whether target is given, and older than the go command.
func (l *loader) isOlder(target string) bool {
	current := version.Lang(l.env.GOVERSION)
	return target != "" && (current == "" || version.Compare(target, current) < 0)
}

func libraryLacks(s *selection, target string) ([]lack, error) {
	if !s.isOlder(target) {
		return nil, nil
	}
	uses := s.firstStdUses()
	paths := map[string]bool{}
	for _, id := range uses {
		paths[s.info.Uses[id].Pkg().Path()] = true
	}
	for _, path := range s.blankImports() {
		paths[path] = true
	}
	history, err := readHistory(s.env.GOROOT, paths)
	if err != nil {
		return nil, err
	}
	var lacks []lack
	require := func(pos token.Pos, what, since string) {
		if isBefore(target, since) {
			lacks = append(lacks, requires(pos, what, since))
		}
	}
	for _, path := range s.blankImports() {
		require(token.NoPos, "package "+path, history[path])
	}
	for _, id := range uses {
		obj := generic(s.info.Uses[id])
		path := obj.Pkg().Path()
		name := history.oldestName(obj)
		switch {
		case path == "iter" && isBefore(target, rangeOverFunc): // the rest of it has stand-ins
			require(id.Pos(), name, rangeOverFunc)
		case isBefore(target, history[path]):
			require(id.Pos(), "package "+path, history[path])
		default:
			require(id.Pos(), name, history[name])
		}
	}
	return lacks, nil
}

// firstStdUses returns the first use, in kept code, of each object of the standard library.
func (s *selection) firstStdUses() []*ast.Ident {
	var uses []*ast.Ident
	seen := map[types.Object]bool{}
	for d := range s.decls(s.order...) {
		s.inspect(d, func(n ast.Node) {
			id, _ := n.(*ast.Ident)
			if obj := generic(s.info.Uses[id]); s.isStd(obj) && !seen[obj] {
				seen[obj] = true
				uses = append(uses, id)
			}
		})
	}
	return uses
}

// describe lists each feature once, with a place that uses it.
func (s *selection) describe(target string, lacks []lack) error {
	var lines []string
	seen := map[string]bool{}
	for _, l := range lacks {
		if !seen[l.what] {
			seen[l.what] = true
			place := "imports"
			if l.pos.IsValid() {
				place = s.where(l.pos)
			}
			lines = append(lines, place+": "+l.what)
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return fmt.Errorf("the program needs more than %s has:\n\t%s", target, strings.Join(lines, "\n\t"))
}
