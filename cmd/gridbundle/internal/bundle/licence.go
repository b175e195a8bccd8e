package bundle

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A notice is the text of a licence file, and the modules that have it.
type notice struct {
	modules []string
	text    string
}

var (
	licenceName   = regexp.MustCompile(`(?i)(^|[-_.])((un)?licen[cs]e|copying|copyright|notice)($|[-_.])`)
	codeOrData    = regexp.MustCompile(`(?i)\.(go|c|h|s|sh|bash|bat|py|js|ts|json|ya?ml|toml|xml|tmpl|tpl|png|svg|pdf)$`)
	copyrightLine = regexp.MustCompile(`(?im)^\W*(copyright\b|SPDX-License-Identifier:)`)
)

// notices returns the licences that cover kept code, each text once, and a note on
// each module other than the user's own that has none.
func (s *selection) notices() (notices []notice, notes []string, err error) {
	for _, p := range s.order {
		if p.Module == nil || len(s.files(p)) == 0 {
			continue
		}
		texts, err := licencesOver(p)
		if err != nil {
			return nil, nil, err
		}
		if len(texts) == 0 && !p.Module.Main {
			notes = appendNew(notes, "found no licence file in the module "+p.Module.Path)
		}
		for _, text := range texts {
			i := slices.IndexFunc(notices, func(n notice) bool { return n.text == text })
			if i < 0 {
				i = len(notices)
				notices = append(notices, notice{text: text})
			}
			notices[i].modules = appendNew(notices[i].modules, p.Module.Path)
		}
	}
	return notices, notes, nil
}

func appendNew[T comparable](list []T, v T) []T {
	if slices.Contains(list, v) {
		return list
	}
	return append(list, v)
}

// licencesOver returns the licences in p's directory, and in those above it up to the root of its module.
func licencesOver(p *pkg) ([]string, error) {
	var all []string
	// The root is found from the import path, since a vendored module has no directory of its own in go list.
	dir := p.Dir
	for at := p.ImportPath; ; at = path.Dir(at) {
		texts, err := licencesIn(dir)
		all = append(all, texts...)
		if err != nil || !strings.HasPrefix(at, p.Module.Path+"/") {
			return all, err
		}
		dir = filepath.Dir(dir)
	}
}

func licencesIn(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var texts []string
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && licenceName.MatchString(name) && !codeOrData.MatchString(name) {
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
			if text := group.Text(); group.End() < f.Package && copyrightLine.MatchString(text) {
				headers = appendNew(headers, text)
			}
		}
	}
	return headers
}

func asComment(text string) string {
	return "// " + strings.ReplaceAll(strings.Trim(text, "\n"), "\n", "\n// ") + "\n"
}
