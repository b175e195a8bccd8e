package bundle

import (
	"bytes"
	"cmp"
	"fmt"
	"go/token"
	"slices"
)

// An edit replaces the source from start to end with text.
type edit struct {
	start, end token.Pos
	text       string
}

// An output is the bundle before formatting. It remembers where its text came
// from, so that it can be checked against the source, and errors can point there.
type output struct {
	text     []byte
	spans    []span
	sections []section
	notes    []string
}

// A span is the output from offset up to the next span.
type span struct {
	offset   int
	from     token.Pos // NoPos for text that stands for no source
	verbatim bool
}

func (o *output) add(text string, from token.Pos, verbatim bool) {
	if text != "" {
		o.spans = append(o.spans, span{len(o.text), from, verbatim})
		o.text = append(o.text, text...)
	}
}

func (o *output) printf(format string, args ...any) {
	o.add(fmt.Sprintf(format, args...), token.NoPos, false)
}

// copy adds f's source from start to end, with the edits that begin in that
// range. If an edit begins inside another, it only removes more of the source.
func (o *output) copy(f *file, start, end token.Pos, edits []edit) {
	edits = slices.DeleteFunc(slices.Clone(edits), func(e edit) bool { return e.start < start || e.start >= end })
	slices.SortStableFunc(edits, func(a, b edit) int {
		return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(b.end, a.end))
	})
	for _, e := range edits {
		if e.start >= start {
			o.add(string(f.between(start, e.start)), start, true)
			o.add(e.text, e.start, false)
		}
		start = max(start, e.end)
	}
	if start < end {
		o.add(string(f.between(start, end)), start, true)
	}
}

// origin returns the source position that the text at offset stands for.
func (o *output) origin(offset int) token.Pos {
	i, found := slices.BinarySearchFunc(o.spans, offset, func(s span, offset int) int { return cmp.Compare(s.offset, offset) })
	if !found {
		i--
	}
	s := o.spans[i]
	if s.verbatim {
		return s.from + token.Pos(offset-s.offset)
	}
	return s.from
}

func (f *file) between(start, end token.Pos) []byte {
	return f.src[start-f.FileStart : end-f.FileStart]
}

// cut returns an edit that removes the source from start to end, and its lines
// if nothing else is on them.
func (f *file) cut(start, end token.Pos) edit {
	before := f.between(f.FileStart, f.beforeIndent(start))
	after := bytes.TrimLeft(f.between(end, f.FileEnd), " \t")
	switch {
	case (len(before) == 0 || before[len(before)-1] == '\n') && bytes.HasPrefix(after, []byte("\n")):
		return edit{f.FileStart + token.Pos(len(before)), f.FileEnd - token.Pos(len(after)-1), ""}
	case bytes.Contains(f.between(start, end), []byte("\n")):
		return edit{start, end, "\n"} // the line break may end a statement
	}
	return edit{start, end, " "}
}

// beforeIndent returns the position of the first of the blanks directly before pos.
func (f *file) beforeIndent(pos token.Pos) token.Pos {
	return f.FileStart + token.Pos(len(bytes.TrimRight(f.between(f.FileStart, pos), " \t")))
}

// past returns the position after mark, if that follows pos on its line, or else pos.
func (f *file) past(mark string, pos token.Pos) token.Pos {
	after := bytes.TrimLeft(f.between(pos, f.FileEnd), " \t")
	if bytes.HasPrefix(after, []byte(mark)) {
		return f.FileEnd - token.Pos(len(after)-len(mark))
	}
	return pos
}
