package bundle

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
)

// A Part is a piece of a bundle: the user's code, a library or the licences.
type Part struct {
	Name string
	Size int // counted like [Result.Size]
}

// A section is the text of a bundle from one heading to the next.
type section struct {
	part      string // the name of the Part that it belongs to
	isLibrary bool
	text      []byte
}

// sectionMark stands on a line before each heading until split removes it. It lets split
// find the headings after translation and formatting. It is random, so no source holds it.
var sectionMark = fmt.Sprintf("// section %x\n", rand.Uint64())

// split gives each of the sections its piece of text, the finished bundle.
func split(text []byte, sections []section) {
	for i := range sections {
		sections[i].text, text, _ = bytes.Cut(text, []byte(sectionMark))
	}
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
			if libraries == packed { // the heading keeps only the name of the package
				text = bytes.Replace(text, []byte("---- "+s.part+" ----"), []byte(path.Base(s.part)), 1)
			}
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
