package render

import (
	"bufio"
	"bytes"
	"fmt"
	"image/color"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/grid"
)

// Print writes the lines of [Picture.String] to w, each with a newline, in linear
// time. It returns the first error from w, wrapped.
//
// It adds colour only if w is an *os.File that is a terminal, NO_COLOR is unset or
// empty, and TERM names a terminal other than "dumb". Windows Terminal needs no TERM.
func (p Picture) Print(w io.Writer) error {
	return writeFailure(p.print(w, wantsColor(w)))
}

// String returns p as text without colour: the caption, the cells in aligned
// columns and the legend, with no newline after the last line.
//
// A cell of the region stands in brackets. A cell of a path shows the way in which
// the path last leaves it: ^ < > v for a step, \ or / for a diagonal one, and * for
// any other move; the last cell shows x. But a piece at either end keeps its text.
// Where paths meet, the later of Paths shows, and Path over them all.
// The legend leaves out the cells that have no text.
func (p Picture) String() string {
	var text strings.Builder
	_ = p.print(&text, false) // a Builder does not fail
	return strings.TrimSuffix(text.String(), "\n")
}

func writeFailure(err error) error {
	if err != nil {
		return fmt.Errorf("render: write failed: %w", err)
	}
	return nil
}

func (p Picture) print(w io.Writer, colored bool) error {
	p = p.checked()
	out := bufio.NewWriter(w) // it keeps its first error for Flush
	for line := range strings.Lines(p.Caption) {
		fmt.Fprintln(out, strings.Map(printable, strings.TrimSuffix(line, "\n")))
	}
	if p.Cells.Len() > 0 {
		if err := p.printCells(out, colored); err != nil {
			return err
		}
	}
	var labels []string
	for _, label := range p.Legend {
		sample := strings.Map(printable, label.Cell.Text)
		if colored {
			sample = fmt.Sprintf("%s%-2s%s", setColor(label.Cell.face()), sample, resetColor)
		}
		if sample != "" {
			labels = append(labels, sample+" "+strings.Map(printable, label.Meaning))
		}
	}
	if len(labels) > 0 {
		fmt.Fprintln(out, strings.Join(labels, "   "))
	}
	return out.Flush()
}

func (p Picture) printCells(out io.Writer, colored bool) error {
	width := p.textWidth()
	region := p.regionMask()
	marks := p.pathMarks()
	var line []byte
	for row := range p.Cells.Rows() {
		line = line[:0]
		for col, cell := range p.Cells.Row(row) {
			at := grid.Pt(row, col)
			if m, ok := marks[at]; ok {
				cell = Cell{Text: string(rune(m.sign)), Ground: m.paint}
			}
			before, after := "", " "
			if region.At(at) {
				before, after = "[", "]"
			} else if len(p.Region) > 0 {
				before = " "
			}
			if colored {
				line = append(line, setColor(cell.face())...)
			}
			line = append(line, before...)
			line = appendAligned(line, cell.Text, width)
			line = append(line, after...)
		}
		if colored {
			line = append(line, resetColor...)
		}
		if _, err := fmt.Fprintf(out, "%s\n", bytes.TrimRight(line, " ")); err != nil {
			return err
		}
	}
	return nil
}

// appendAligned appends text, made printable, at the right of so many columns.
func appendAligned(line []byte, text string, width int) []byte {
	for range width - utf8.RuneCountInString(text) {
		line = append(line, ' ')
	}
	for _, char := range text {
		line = utf8.AppendRune(line, printable(char))
	}
	return line
}

// A mark is what a path shows in place of a cell.
type mark struct {
	sign  byte
	paint color.RGBA
}

// pathMarks returns the marks of the cells on the paths.
func (p Picture) pathMarks() map[grid.Point]mark {
	trails := p.trails()
	marks := map[grid.Point]mark{}
	for _, t := range trails {
		for i, to := range t.cells[1:] {
			marks[t.cells[i]] = mark{arrow(to.Sub(t.cells[i])), t.paint}
		}
		marks[t.cells[len(t.cells)-1]] = mark{'x', t.paint}
	}
	for _, t := range trails {
		for _, end := range t.ends() {
			if present(p.Cells.At(end).Piece) {
				delete(marks, end)
			}
		}
	}
	return marks
}

func arrow(move grid.Point) byte {
	if move.Chebyshev(grid.Point{}) != 1 {
		return '*'
	}
	const arrows = `\^/` + `< >` + `/v\`
	return arrows[3*(move.Row+1)+move.Col+1]
}
