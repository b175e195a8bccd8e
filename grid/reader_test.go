package grid_test

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

func reader(text string) *grid.Reader { return grid.NewReader(strings.NewReader(text)) }

// deliveries returns readers that get text whole, a byte at a time, and
// together with the end of the file.
func deliveries(text string) []*grid.Reader {
	return []*grid.Reader{
		reader(text),
		grid.NewReader(iotest.OneByteReader(strings.NewReader(text))),
		grid.NewReader(iotest.DataErrReader(strings.NewReader(text))),
	}
}

func TestReaderTakesSavedText(t *testing.T) {
	t.Parallel()
	for name, text := range check.Spellings("2 3\n1 -20 3\n4 5 600\n010\n203\n2 2\n#.\n.#\né🦈\n") {
		text = strings.NewReplacer("#.,", "#.", ".#,", ".#", "🦈,", "🦈").Replace(text)
		for _, r := range deliveries(text) {
			got := []string{r.Ints(r.Int(), r.Int()).String(), r.Ints(2, 3).String(), fmt.Sprint(r.IntLine(2))}
			got = append(got, r.Bytes(2, 2).String(), r.Runes(1, 2).String(), fmt.Sprint(r.More(), r.Err()))
			check.Equal(t, got, []string{"  1 -20   3\n  4   5 600", "0 1 0\n2 0 3", "[2 2]", "#.\n.#", "é🦈", "false <nil>"}, "%s", name)
		}
	}
}

func TestBytesKeepsBlankCells(t *testing.T) {
	t.Parallel()
	for _, r := range deliveries("3 3\n  #\n   \n\n# #  \n") {
		check.Equal(t, r.Bytes(r.Int(), r.Int()).String(), "  #\n   \n# #", "grid")
	}
}

func TestWordsAndTitles(t *testing.T) {
	t.Parallel()
	for _, r := range deliveries("예제 입력 1\n---\n\n-4,right R8,U5\nanswer: 7\n# 3\n +2\n-") {
		got := fmt.Sprintln(r.NextCase(), r.Int(), r.Word(), r.Word(), r.NextCase(), r.Int(), r.More(), r.NextCase(), r.Err())
		check.Equal(t, got, "true -4 right R8,U5 true 2 true false <nil>\n", "reads")
	}
}

func TestReaderErrors(t *testing.T) {
	t.Parallel()
	ints := func(rows, cols int) func(*grid.Reader) { return func(r *grid.Reader) { r.Ints(rows, cols) } }
	bytes := func(rows, cols int) func(*grid.Reader) { return func(r *grid.Reader) { r.Bytes(rows, cols) } }
	for _, tt := range []struct {
		text string
		read func(*grid.Reader)
		want string
		is   error
	}{
		{"", func(r *grid.Reader) { r.Int() }, "line 1: expected a number, found unexpected EOF", io.ErrUnexpectedEOF},
		{"\n", func(r *grid.Reader) { r.Word() }, "line 2: expected a word, found unexpected EOF", io.ErrUnexpectedEOF},
		{"27\n9\n", func(r *grid.Reader) { r.IntLine(2) }, "line 1: expected 2 values, found 1", nil},
		{"2 10 50\n1 2\n3 4\n", func(r *grid.Reader) { r.Ints(r.Int(), 2) }, "line 1, column 3: expected the grid to begin on a new line, found '1'", nil},
		{"1 2\n", ints(2, 2), "line 2: expected row 2 of 2, found unexpected EOF", io.ErrUnexpectedEOF},
		{"1 2\n3", ints(2, 2), "line 2: expected 2 values, found 1 and unexpected EOF", io.ErrUnexpectedEOF},
		{"1 2\n34\n", ints(2, 2), "line 2: expected 2 values, found 1", nil},
		{"12\n3 4\n", ints(2, 2), "line 2, column 1: expected digits with nothing between them, as in the first row, found 3", nil},
		{"1 2\n3 4 5\n", ints(2, 2), "line 2: expected 2 values, found 3", nil},
		{"1\u00a0x", ints(1, 2), "line 1, column 3: expected a number, found 'x'", nil},
		{"1 99999999999999999999", ints(1, 2), "line 1, column 3: expected a number that fits int, found 99999999999999999999: value out of range", strconv.ErrRange},
		{"1", ints(-1, 2), "line 1: expected the size of a grid, found -1x2", nil},
		{"1", ints(2000000000, 2000000000), "line 1: input too large: a 2000000000x2000000000 grid has over 67108864 cells", grid.ErrTooLarge},
		{"\n  7", func(r *grid.Reader) { r.IntIn(1, 6) }, "line 2, column 3: expected 1 to 6, found 7", nil},
		{"1 6 0\n", func(r *grid.Reader) { r.IntsIn(1, 3, 1, math.MaxInt) }, "line 1, column 5: expected 1 or more, found 0", nil},
		{"#.\n .o\n", func(r *grid.Reader) { r.BytesIn(2, 2, ".#") }, `line 2, column 3: expected one of ".#", found 'o'`, nil},
		{"aé\n", bytes(1, 2), "line 1, column 2: expected an ASCII character, found 'é'; read a grid of runes with ParseRunes or Reader.Runes", nil},
		{"ab", bytes(2, 2), "line 1: expected row 2 of 2, found unexpected EOF", io.ErrUnexpectedEOF},
		{"X S X\nT X\n", bytes(2, 3), "line 2: expected 3 values, found 2", nil},
		{"X S X\nTXX\n", bytes(2, 3), "line 2: expected characters with blanks between them, as in the first row", nil},
		{"XSX\nT X X\n", bytes(2, 3), "line 2: expected 3 values, found 5", nil},
		{"1 2\n3", func(r *grid.Reader) { r.IntList(4) }, "line 2: expected a number, found unexpected EOF", io.ErrUnexpectedEOF},
		{"1", func(r *grid.Reader) { r.IntList(-1) }, "line 1: expected the size of a grid, found 1x-1", nil},
		{"1", func(r *grid.Reader) { r.IntList(grid.MaxCells + 1) }, "line 1: input too large: a 1x67108865 grid has over 67108864 cells", grid.ErrTooLarge},
		{"\n\n", func(r *grid.Reader) { r.Block(' ') }, "line 3: expected a grid, found unexpected EOF", io.ErrUnexpectedEOF},
		{"1 ab\ncd", func(r *grid.Reader) { r.Int(); r.Block(' ') }, "line 1, column 3: expected the grid to begin on a new line, found 'a'", nil},
		{"ab\nc\x07", func(r *grid.Reader) { r.Block(' ') }, `line 2, column 2: expected a printable character, found '\a'`, nil},
		{" \n", func(r *grid.Reader) { r.IntBlock() }, "line 2: expected a grid, found unexpected EOF", io.ErrUnexpectedEOF},
		{"1 2\n3\n", func(r *grid.Reader) { r.IntBlock() }, "line 2: expected 2 values, found 1", nil},
		{"a", func(r *grid.Reader) { r.Line(); r.Line() }, "line 1: expected a line, found unexpected EOF", io.ErrUnexpectedEOF},
		{" ab\n a\n", bytes(2, 2), "line 2: expected 2 characters, found blanks that may be cells or indentation", nil},
	} {
		for _, r := range deliveries(tt.text) {
			tt.read(r)
			check.Equal(t, []int{r.Int(), r.Ints(1, 1).Len(), r.Bytes(1, 1).Len(), len(r.Word())}, []int{0, 0, 0, 0}, "reads after %q", tt.want)
			var placed *grid.ParseError
			if !errors.As(r.Err(), &placed) || tt.is != nil && !errors.Is(r.Err(), tt.is) {
				t.Fatalf("reading %q: error %v is no ParseError that wraps %v", tt.text, r.Err(), tt.is)
			}
			check.Equal(t, r.Err().Error(), tt.want, "reading %q", tt.text)
		}
	}
}

func TestFailedReadIsWrapped(t *testing.T) {
	t.Parallel()
	broken := errors.New("broken pipe")
	for _, text := range []string{"", "1 2\n3 4", "\xff\xfe1\x00 "} {
		r := grid.NewReader(io.MultiReader(strings.NewReader(text), iotest.ErrReader(broken)))
		if g := r.Ints(2, 2); g.Len() != 0 || !errors.Is(r.Err(), broken) {
			t.Errorf("after %q: %d cells and error %v", text, g.Len(), r.Err())
		}
	}
}

func TestReaderDoesNotReadAhead(t *testing.T) {
	t.Parallel()
	r := grid.NewReader(io.MultiReader(strings.NewReader("1\n"), strings.NewReader("2 3\r"), iotest.ErrReader(errors.New("read too far"))))
	check.Equal(t, fmt.Sprint(r.Int(), r.Ints(1, 2), r.Err()), "1 2 3 <nil>", "reads")
}

func TestHostileSizesCostLittleMemory(t *testing.T) {
	check.Slow(t)
	for name, tt := range map[string]struct {
		in   io.Reader
		read func(*grid.Reader)
		want error
	}{
		"a header alone": {strings.NewReader("1 2"), func(r *grid.Reader) { r.Ints(8000, 8000) }, io.ErrUnexpectedEOF},
		"a wide header":  {strings.NewReader("ab"), func(r *grid.Reader) { r.Bytes(1, 60_000_000) }, io.ErrUnexpectedEOF},
		"a long list":    {strings.NewReader("1 2"), func(r *grid.Reader) { r.IntList(60_000_000) }, io.ErrUnexpectedEOF},
		"endless digits": {check.Endless("1"), func(r *grid.Reader) { r.Digits(3, 3) }, grid.ErrTooLarge},
		"endless titles": {check.Endless(strings.Repeat("x", 999) + "\n"), func(r *grid.Reader) { r.NextCase() }, grid.ErrTooLarge},
	} {
		r := grid.NewReader(tt.in)
		if bytes := check.Allocated(func() { tt.read(r) }); bytes > 1<<20 || !errors.Is(r.Err(), tt.want) {
			t.Errorf("%s: allocated %d bytes, error %v", name, bytes, r.Err())
		}
	}
}

func TestSpreadsheetsPadLines(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"2,3,,\n1,2,3,\n4,5,6,\n", "2;3; ; \n;;;\n1;2;3\n4;5;6"} {
		for _, r := range deliveries(text) {
			check.Equal(t, fmt.Sprint(r.Ints(r.Int(), r.Int()), r.Err()), "1 2 3\n4 5 6 <nil>", "Int and Ints of %q", text)
		}
		for _, r := range deliveries(text) {
			check.Equal(t, fmt.Sprint(r.IntLine(2), r.Digits(2, 3), r.Err()), "[2 3] 1 2 3\n4 5 6 <nil>", "IntLine and Digits of %q", text)
		}
	}
	r := reader("1,2,3\n4,,\n")
	r.Ints(2, 3)
	check.Error(t, r.Err(), "line 2: expected 3 values, found 1")
}

func TestSwappedSizesAreNamed(t *testing.T) {
	t.Parallel()
	const (
		swapped = "; the rows would fit with width and height swapped"
		soFar   = "; the rows so far would fit with width and height swapped"
	)
	for text, hint := range map[string]string{
		"1 2\n3 4\n5 6\n": swapped, "12\n34\n56\n": swapped, "1 2\n3 4\n5": soFar, "1 2\n3 4 5\n": "", "1 2\n3 x\n": "",
	} {
		r := reader(text)
		r.Ints(2, 3)
		check.Equal(t, r.Err().Error(), "line 1: expected 3 values, found 2"+hint, "Ints of %q", text)
	}
	for _, text := range []string{"abc\ndef\n", "a b c\nd e f\n"} {
		r := reader(text)
		r.Bytes(3, 2)
		check.Equal(t, r.Err().Error(), "line 1: expected 2 values, found 3"+swapped, "Bytes of %q", text)
	}
}

// An openPipe stands for input that has not been written yet, on which a read would block.
type openPipe struct{ t *testing.T }

func (p openPipe) Read([]byte) (int, error) {
	p.t.Error("waited for input")
	return 0, io.EOF
}

func TestReaderWaitsForNoFurtherLine(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		text  string
		read  func(*grid.Reader)
		fails bool
	}{
		{"1 2\n", func(r *grid.Reader) { r.Ints(2, 3) }, true},
		{"ab\n", func(r *grid.Reader) { r.Bytes(2, 3) }, true},
		{"1\n", func(r *grid.Reader) { r.More(); r.NextCase(); r.Int() }, false},
		{"1 2\n3 4\n", func(r *grid.Reader) { r.Point(1); r.IntList(2) }, false},
		{"a\nb\n", func(r *grid.Reader) { r.Word(); r.Line() }, false},
		{"ab\n\n1\n\n", func(r *grid.Reader) { r.Block(' '); r.IntBlock() }, false},
	} {
		for _, name := range []string{"clean", "CR", "UTF-16LE"} {
			r := grid.NewReader(io.MultiReader(strings.NewReader(check.Encodings(tt.text)[name]), openPipe{t}))
			tt.read(r)
			check.Equal(t, r.Err() != nil, tt.fails, "whether %q fails, %s", tt.text, name)
		}
	}
}

// A stutterer returns nothing, so many times, before each byte.
type stutterer struct {
	src          io.Reader
	times, calls int
}

func (s *stutterer) Read(p []byte) (int, error) {
	s.calls++
	if s.calls%(s.times+1) != 0 {
		return 0, nil
	}
	return s.src.Read(p[:1])
}

func TestEmptyReadsAreRetried(t *testing.T) {
	t.Parallel()
	r := grid.NewReader(&stutterer{src: strings.NewReader("\ufeff12 3"), times: 50})
	check.Equal(t, fmt.Sprint(r.Int(), r.Int(), r.Err()), "12 3 <nil>", "reads")
	r = grid.NewReader(&stutterer{src: strings.NewReader("1"), times: 1e9})
	r.Int()
	if !errors.Is(r.Err(), io.ErrNoProgress) {
		t.Errorf("got the error %v, want one that wraps %v", r.Err(), io.ErrNoProgress)
	}
}

func TestLongLinesOfUTF16(t *testing.T) {
	t.Parallel()
	line := strings.Repeat("a🦈\ufffd", 20_000)
	for _, r := range deliveries(check.Encodings(line + "\n")["UTF-16LE"]) {
		got := r.Runes(1, 60_000).String()
		check.NoError(t, r.Err())
		check.Equal(t, got, line, "the line")
	}
}

func TestLocateFindsEveryCell(t *testing.T) {
	t.Parallel()
	for _, cols := range []int{1, 2, 70} {
		var text strings.Builder
		for row := range 150 {
			text.WriteString(strings.Repeat(" ", row) + strings.Repeat("7 ", cols) + "\n\n")
		}
		r := reader(text.String())
		for p := range r.Ints(150, cols).All() {
			line, column, _ := r.Locate(p)
			check.Equal(t, [2]int{line, column}, [2]int{2*p.Row + 1, p.Row + 2*p.Col + 1}, "Locate(%v)", p)
		}
		check.NoError(t, r.Err())
	}
}
