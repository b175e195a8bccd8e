package bundle

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
)

// A Part is a piece of a bundle: the user's code, a library or the licences.
type Part struct {
	Name string
	Size int // counted like [Result.Size]
}

// A section is the text of a bundle from one heading to the next.
type section struct {
	heading     string // the comment that opens it; the first section has none
	part        string // the name of the Part that it belongs to
	isLibrary   bool
	declsBefore int // the number of declarations above it, not counting imports
	text        []byte
}

// split returns sections, each with its piece of text, the finished bundle.
// Translation and formatting have moved the headings, so it finds them again.
func split(text []byte, sections []section) ([]section, error) {
	f, err := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errUnfaithful, err)
	}
	decls := slices.DeleteFunc(f.Decls, isImportDecl)
	sections = slices.Clone(sections)
	start := 0
	for i, next := range sections[1:] {
		// The search begins below the code, where a string could look like a heading.
		from := start
		if next.declsBefore > 0 {
			from = max(start, int(decls[next.declsBefore-1].End()-f.FileStart))
		}
		distance := bytes.Index(text[from:], []byte(next.heading))
		if distance < 0 {
			return nil, fmt.Errorf("%w: the heading %q is missing", errUnfaithful, next.heading)
		}
		sections[i].text = text[start : from+distance]
		start = from + distance
	}
	sections[len(sections)-1].text = text[start:]
	return sections, nil
}

func isImportDecl(node ast.Decl) bool {
	group, ok := node.(*ast.GenDecl)
	return ok && group.Tok == token.IMPORT
}

// assemble joins sections into a bundle, in the first layout that fits limit,
// or else in the shortest. A limit of 0 is no limit.
func assemble(sections []section, limit int) *Result {
	result := join(sections, formatted)
	for to := unindented; to <= packed && limit > 0 && result.Size > limit; to++ {
		result = join(sections, to)
	}
	return result
}

func join(sections []section, libraries layout) *Result {
	result := &Result{}
	for _, s := range sections {
		text := s.text
		if s.isLibrary {
			text = shorten(text, libraries)
			result.Compacted = libraries != formatted
		}
		result.Source = append(result.Source, text...)
		i := slices.IndexFunc(result.Parts, func(p Part) bool { return p.Name == s.part })
		if i < 0 {
			i = len(result.Parts)
			result.Parts = append(result.Parts, Part{Name: s.part})
		}
		result.Parts[i].Size += pastedSize(text)
	}
	result.Size = pastedSize(result.Source)
	slices.SortStableFunc(result.Parts, func(a, b Part) int { return b.Size - a.Size })
	return result
}

// pastedSize returns the bytes that a browser sends for text in a form, where a line end takes two.
func pastedSize(text []byte) int { return len(text) + bytes.Count(text, []byte("\n")) }
