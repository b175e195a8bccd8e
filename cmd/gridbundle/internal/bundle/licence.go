package bundle

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A notice is the text of a module's licence file.
type notice struct{ module, text string }

var (
	licenceFile   = regexp.MustCompile(`(?i)^(licen[cs]e|copying|copyright|notice)(-[a-z0-9.-]+|\.(md|txt|rst))?$`)
	copyrightLine = regexp.MustCompile(`(?im)^\W*(copyright\b|SPDX-License-Identifier:)`)
)

// notices returns the licences that cover kept code: those in the directory of
// each package that contributes any, and above it as far as its module's root.
func (s *selection) notices() ([]notice, error) {
	var notices []notice
	for _, p := range s.order {
		if p.Module == nil || len(s.files(p)) == 0 {
			continue
		}
		// The root is found from the import path, since a vendored module has no directory of its own in go list.
		for dir, at := p.Dir, p.ImportPath; ; dir, at = filepath.Dir(dir), path.Dir(at) {
			texts, err := licencesIn(dir)
			if err != nil {
				return nil, err
			}
			for _, text := range texts {
				if n := (notice{p.Module.Path, text}); !slices.Contains(notices, n) {
					notices = append(notices, n)
				}
			}
			if !strings.HasPrefix(at, p.Module.Path+"/") {
				break
			}
		}
	}
	return notices, nil
}

func licencesIn(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var texts []string
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && licenceFile.MatchString(name) && filepath.Ext(name) != ".go" {
			text, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				return nil, err
			}
			texts = append(texts, strings.ToValidUTF8(string(plainText(text)), "\uFFFD"))
		}
	}
	return texts, nil
}

// copyrightHeaders returns the distinct notices above the files' package clauses.
func copyrightHeaders(files []*file) []string {
	var headers []string
	for _, f := range files {
		for _, group := range f.Comments {
			if text := group.Text(); group.End() < f.Package && copyrightLine.MatchString(text) && !slices.Contains(headers, text) {
				headers = append(headers, text)
			}
		}
	}
	return headers
}

func asComment(text string) string {
	return "// " + strings.ReplaceAll(strings.Trim(text, "\n"), "\n", "\n// ") + "\n"
}
