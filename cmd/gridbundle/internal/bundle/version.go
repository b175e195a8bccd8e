package bundle

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// A lack is a feature that the bundle uses and the target Go does not have.
type lack struct {
	pos  token.Pos
	what string
}

// maxLacks is how many lacks a message lists.
const maxLacks = 12

// checkVersion fails if Go of version target would reject out or run it
// differently. An empty target is the current Go.
func checkVersion(s *selection, out *output, target string) error {
	sharesLoopVars := target != "" && version.Compare(target, perIterationLoops) < 0
	var lacks []lack
	for d := range s.decls(s.order...) {
		fileVersion := s.info.FileVersions[d.file.File]
		if (fileVersion != "" && version.Compare(fileVersion, perIterationLoops) < 0) == sharesLoopVars {
			continue
		}
		for _, id := range s.escapingLoopVars(d) {
			if !sharesLoopVars {
				return fmt.Errorf("%s: cannot bundle the loop variable %s: this file is written for %s, where iterations share it, and from %s on they do not",
					s.where(id.Pos()), id.Name, version.Lang(fileVersion), perIterationLoops)
			}
			lacks = append(lacks, lack{id.Pos(), "a loop variable for each iteration requires " + perIterationLoops + " or later"})
		}
	}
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
	return s.describe(target, slices.Concat(language, lacks, library))
}

// rangeFault matches the type checker's long way of naming a kind of loop.
var rangeFault = regexp.MustCompile(`(?s)^cannot range over .*: (requires (go1\.2[23]) or later)$`)

func languageLacks(s *selection, out *output, target string) ([]lack, error) {
	if own := version.Lang(runtime.Version()); own != "" && version.Compare(target, own) >= 0 {
		return nil, nil // verify has done this, and the checker rejects versions newer than itself
	}
	r, err := replicate(s, out, target)
	if err != nil {
		return nil, err
	}
	var lacks []lack
	for _, fault := range r.faults {
		what := fault.Msg
		if m := rangeFault.FindStringSubmatch(what); m != nil {
			what = map[string]string{"go1.22": "range over an integer ", "go1.23": "range over a function "}[m[2]] + m[1]
		}
		lacks = append(lacks, lack{r.origin(fault.Pos), what})
	}
	return lacks, nil
}

func libraryLacks(s *selection, target string) ([]lack, error) {
	if current := version.Lang(s.env.GOVERSION); current != "" && version.Compare(target, current) >= 0 {
		return nil, nil
	}
	history, err := readHistory(s)
	if err != nil {
		return nil, err
	}
	var lacks []lack
	newer := func(pos token.Pos, what, since string) bool {
		if version.Compare(since, target) <= 0 {
			return false
		}
		lacks = append(lacks, lack{pos, what + " requires " + since + " or later"})
		return true
	}
	for _, path := range s.blankImports() {
		newer(token.NoPos, "package "+path, history[path])
	}
	seen := map[types.Object]bool{}
	for d := range s.decls(s.order...) {
		s.inspect(d, func(n ast.Node) {
			id, _ := n.(*ast.Ident)
			if obj := generic(s.info.Uses[id]); s.isStd(obj) && !seen[obj] {
				seen[obj] = true
				if path := obj.Pkg().Path(); !newer(id.Pos(), "package "+path, history[path]) {
					name := history.oldestName(obj)
					newer(id.Pos(), name, history[name])
				}
			}
		})
	}
	return lacks, nil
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
	if more := len(lines) - maxLacks; more > 0 {
		lines = append(lines[:maxLacks], fmt.Sprintf("and %d more", more))
	}
	return fmt.Errorf("the program needs more than %s has:\n\t%s", target, strings.Join(lines, "\n\t"))
}
