package grid_test

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

func TestMoreConsumesNothing(t *testing.T) {
	t.Parallel()
	for _, r := range deliveries("a , b ;) c\n;\n \n") {
		var words []string
		for r.More() {
			words = append(words, r.Word())
		}
		check.Equal(t, words, []string{"a", ",", "b", ";)", "c", ";"}, "words")
		check.NoError(t, r.Err())
	}
	for _, r := range deliveries("1, 2,,\n3 ;\n") {
		var numbers []int
		for r.More() {
			numbers = append(numbers, r.Int())
		}
		check.Equal(t, numbers, []int{1, 2, 3}, "numbers")
		check.NoError(t, r.Err())
	}
	for _, r := range deliveries("2 2\n  \n# \n1 1") {
		got := fmt.Sprintf("%d %d %t %q %d %v", r.Int(), r.Int(), r.More(), r.Bytes(2, 2), r.Int(), r.Err())
		check.Equal(t, got, `2 2 true "  \n# " 1 <nil>`, "reads")
	}
	r := reader(strings.Repeat(" \n", 50_000) + "x")
	rows := 0
	for r.More() {
		rows += r.Bytes(1, 1).Rows()
	}
	check.Equal(t, rows, 50_001, "rows beyond the buffer")
}

func TestNextCaseLosesNoCase(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"３ ４", "３，４", `"3 4"`, ` "3","-4",,`, "“3”", "'3'", "\u200b3 4", "٣"} {
		r := reader("title\n" + line + "\n5\n")
		check.Equal(t, r.NextCase(), false, "NextCase before %q", line)
		check.Error(t, r.Err(), "line 2, column", "write numbers with the digits 0 to 9")
	}
	for _, title := range []string{"１. Example", `"2nd case"`, `"""`, "--- 1 ---", "[1]", "; 1", ",,,"} {
		r := reader(title + "\n5\n")
		check.Equal(t, fmt.Sprint(r.NextCase(), r.Int(), r.Err()), "true 5 <nil>", "reads after %q", title)
	}
}

func TestCharactersSetApart(t *testing.T) {
	t.Parallel()
	for name, text := range check.Encodings("X S X\nT\tX  X\n") {
		for _, r := range deliveries(text) {
			check.Equal(t, r.Bytes(2, 3).String(), "XSX\nTXX", "Bytes, %s", name)
		}
	}
	r := reader("é 🦈\n  \n. #\n")
	check.Equal(t, r.Runes(2, 2).String(), "é🦈\n.#", "Runes")
	check.Equal(t, fmt.Sprint(r.Locate(grid.Pt(1, 1))), "3 3 true", "Locate")
	check.Equal(t, reader("X S X\n").Bytes(1, 5).String(), "X S X", "a row that is wide enough for its blanks")
}

func TestBlock(t *testing.T) {
	t.Parallel()
	for name, text := range sameLines("7,,\n\n\n#..\n.@.\n\n>>v<\n  \n #\n\n 12\n3\n") {
		for _, r := range deliveries(text) {
			got := fmt.Sprintf("%d %q %s %q", r.Int(), r.Block('~'), r.Word(), r.Block('~'))
			got += fmt.Sprintf(" %t %q %t %v", r.NextCase(), r.Block('~'), r.More(), r.Err())
			check.Equal(t, got, `7 "#..\n.@." >>v< "  \n #" true " 12\n3~~" false <nil>`, "%s", name)
			check.Equal(t, fmt.Sprint(r.Locate(grid.Pt(1, 2))), "12 3 true", "Locate, %s", name)
		}
	}
}

func TestIntBlock(t *testing.T) {
	t.Parallel()
	for name, text := range check.Encodings("9\n1 2\n3 4\n\n\n5,6\n7,8\n,\n100\n200\n") {
		for _, r := range deliveries(text) {
			got := fmt.Sprintf("%d %q %q %q %t %v", r.Int(), r.IntBlock(), r.IntBlock(), r.IntBlock(), r.More(), r.Err())
			check.Equal(t, got, `9 "1 2\n3 4" "5 6\n7 8" "100\n200" false <nil>`, "%s", name)
		}
	}
	r := reader("\n1  2\n3 4\n")
	r.IntBlock()
	check.Equal(t, fmt.Sprint(r.Locate(grid.Pt(0, 1))), "2 4 true", "Locate")
	r = reader("1,000 2,500")
	r.IntBlock()
	check.Error(t, r.Err(), "one kind of separator")
}

func TestIntListAndPoint(t *testing.T) {
	t.Parallel()
	for name, text := range check.Spellings("100\n200\n300 4 1\n-2\n0\n") {
		for _, r := range deliveries(text) {
			got := fmt.Sprint(r.IntList(3), r.IntList(0), r.Point(1), r.Point(0), r.Err())
			check.Equal(t, got, "[100 200 300] [] (3,0) (-2,0) <nil>", "%s", name)
		}
	}
	check.Equal(t, reader("1 2 x").IntList(3), nil, "a list with an error")
	check.Equal(t, reader("5 x").Point(1), grid.Point{}, "a point with an error")
	r := reader(fmt.Sprint(1, math.MinInt))
	r.Point(1)
	if !errors.Is(r.Err(), strconv.ErrRange) {
		t.Errorf("got the error %v, want one that wraps %v", r.Err(), strconv.ErrRange)
	}
}

func TestLine(t *testing.T) {
	t.Parallel()
	for name, text := range sameLines("2,,\n  né \n\nname ; x\n3, y z\nlast\n") {
		for _, r := range deliveries(text) {
			got := []string{fmt.Sprint(r.Int()), r.Line(), r.Line(), r.Word(), r.Line(), fmt.Sprint(r.Int()), r.Line(), r.Line()}
			check.Equal(t, got, []string{"2", "  né ", "", "name", "; x", "3", "y z", "last"}, "%s", name)
			check.Equal(t, fmt.Sprint(r.More(), r.Err()), "false <nil>", "the end, %s", name)
		}
	}
}

func TestMustAfterAnErrorPanics(t *testing.T) {
	t.Parallel()
	r := reader("x")
	r.Int()
	check.Panics(t, func() { r.Must() }, "line 1")
}

func TestMustPanicsWithTheFirstError(t *testing.T) {
	t.Parallel()
	reads := map[string]func(*grid.Reader){
		"Int":      func(r *grid.Reader) { r.Int() },
		"IntIn":    func(r *grid.Reader) { r.IntIn(0, 1) },
		"Point":    func(r *grid.Reader) { r.Point(1) },
		"Word":     func(r *grid.Reader) { r.Word() },
		"Line":     func(r *grid.Reader) { r.Line() },
		"IntLine":  func(r *grid.Reader) { r.IntLine(1) },
		"IntList":  func(r *grid.Reader) { r.IntList(1) },
		"Ints":     func(r *grid.Reader) { r.Ints(1, 1) },
		"IntsIn":   func(r *grid.Reader) { r.IntsIn(1, 1, 0, 1) },
		"Digits":   func(r *grid.Reader) { r.Digits(1, 1) },
		"Bytes":    func(r *grid.Reader) { r.Bytes(1, 1) },
		"BytesIn":  func(r *grid.Reader) { r.BytesIn(1, 1, "01") },
		"Runes":    func(r *grid.Reader) { r.Runes(1, 1) },
		"Block":    func(r *grid.Reader) { r.Block(' ') },
		"IntBlock": func(r *grid.Reader) { r.IntBlock() },
	}
	for name, read := range reads {
		text := ""
		if strings.HasSuffix(name, "In") {
			text = "7"
		}
		r := reader(text)
		if got := r.Must(); got != r {
			t.Fatalf("Must returned %p, want its receiver %p", got, r)
		}
		check.Equal(t, r.More(), text != "", "More on %q", text)
		for _, read := range []func(*grid.Reader){read, reads["Int"], func(r *grid.Reader) { r.More() }} {
			var value any
			func() {
				defer func() { value = recover() }()
				read(r)
			}()
			if value == nil || value != any(r.Err()) {
				t.Fatalf("%s panicked with %v; want %v", name, value, r.Err())
			}
		}
	}
}
