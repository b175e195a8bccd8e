package bundle

import (
	"fmt"
	"go/ast"
	"go/build/constraint"
	"path/filepath"
	"strings"
)

// notes returns what the user should know about the selected code before relying on the bundle.
func (s *selection) notes(opts Options) []string {
	notes := s.behaviourNotes(opts.GoVersion)
	if !opts.isFragment() {
		notes = append(notes, s.droppedSolutionNotes()...)
	}
	if s.lacksHistory(opts.GoVersion) {
		notes = append(notes, fmt.Sprintf("the standard packages and symbols in use were not checked against %s, since %s has no api directory",
			opts.GoVersion, s.env.GOROOT))
	}
	return append(notes, s.platformNotes()...)
}

// droppedSolutionNotes warns if main reaches none of the user's other
// functions, as when it is there only so that the package compiles.
func (s *selection) droppedSolutionNotes() []string {
	var dropped *ast.FuncDecl
	for _, d := range s.main().decls {
		fn, ok := d.node.(*ast.FuncDecl)
		switch {
		case !ok || d.isInit() || fn.Recv == nil && fn.Name.Name == "main":
		case s.kept[d]:
			return nil
		case dropped == nil && fn.Recv == nil:
			dropped = fn
		}
	}
	if dropped == nil {
		return nil
	}
	return []string{fmt.Sprintf("main does not reach %s, so it was dropped; if the judge calls it, use -keep %[1]s", dropped.Name.Name)}
}

// platformNotes names the files that are in the bundle only because of the
// platform or tags it was made with. A judge's may differ.
func (s *selection) platformNotes() []string {
	var notes []string
	for _, p := range s.order {
		for _, f := range s.files(p) {
			if f.constrained(s.env) {
				notes = append(notes, fmt.Sprintf("%s has a build constraint and was chosen for %s/%s", f.path, s.env.GOOS, s.env.GOARCH))
			}
		}
	}
	return notes
}

func (f *file) constrained(env goEnv) bool {
	for _, group := range f.Comments {
		for _, c := range group.List {
			if c.Pos() < f.Package && (constraint.IsGoBuild(c.Text) || constraint.IsPlusBuild(c.Text)) {
				return true
			}
		}
	}
	stem, _, _ := strings.Cut(filepath.Base(f.path), ".")
	return strings.HasSuffix(stem, "_"+env.GOOS) || strings.HasSuffix(stem, "_"+env.GOARCH)
}
