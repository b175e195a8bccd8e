package bundle

import (
	"fmt"
	"go/build/constraint"
	"path/filepath"
	"strings"
)

// platformNotes names the files that are in the bundle only because of the
// platform or tags it was made with. A judge's may differ.
func platformNotes(s *selection) []string {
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
