package grid_test

import (
	"math"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestParseTakesSavedText(t *testing.T) {
	t.Parallel()
	for name, text := range check.Encodings("# #\n  .\n,;#\n") {
		g, err := grid.Parse(text)
		check.NoError(t, err)
		check.Equal(t, g.String(), "# #\n  .\n,;#", "Parse, %s", name)
	}
	for name, text := range check.Encodings("🦈é\n\u00a0한\n") {
		g, err := grid.ParseRunes(text)
		check.NoError(t, err)
		check.Equal(t, g.String(), "🦈é\n\u00a0한", "ParseRunes, %s", name)
	}
	for name, text := range check.Spellings("1 -20 3\n4 +5 600\n") {
		g, err := grid.ParseInts[int32](text)
		check.NoError(t, err)
		check.Equal(t, gridtest.Rows(g), [][]int32{{1, -20, 3}, {4, 5, 600}}, "ParseInts, %s", name)
	}
	for name, text := range check.Spellings("010\n4 5 6\n") {
		g, err := grid.ParseDigits(text)
		check.NoError(t, err)
		check.Equal(t, gridtest.Rows(g), [][]int{{0, 1, 0}, {4, 5, 6}}, "ParseDigits, %s", name)
	}
}

func TestParseDropsOnlyMargins(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"\n\t\ta \n\t\t b\n\t": "a \n b",
		"a\n \nb":              "a\n \nb",
		"ab   \ncd":            "ab\ncd",
		"  \n a b \n     \n":   "a b",
	} {
		check.Equal(t, gridtest.Must(grid.Parse(text)).String(), want, "Parse(%q)", text)
	}
}

func TestParseIntsCoversItsType(t *testing.T) {
	t.Parallel()
	check.Equal(t, gridtest.Must(grid.ParseInts[int8]("-128 127 -0\n")).Row(0), []int8{-128, 127, 0}, "int8")
	check.Equal(t, gridtest.Must(grid.ParseInts[int64]("-9223372036854775808 9223372036854775807")).Row(0),
		[]int64{math.MinInt64, math.MaxInt64}, "int64")
	check.Equal(t, gridtest.Must(grid.ParseInts[uint64]("18446744073709551615")).Row(0), []uint64{math.MaxUint64}, "uint64")
}

func errorOf[T any](_ T, err error) error { return err }

func TestParseErrors(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		err  error
		want string
	}{
		{errorOf(grid.Parse(" \n\n")), "expected a grid, found unexpected EOF"},
		{errorOf(grid.Parse("abc\nab\nabc")), "line 2: expected a row of 3 characters, found 2"},
		{errorOf(grid.Parse("\n ab\n abc")), "line 3: expected a row of 2 characters, found 3"},
		{errorOf(grid.Parse("ab\n\nab")), "line 2: expected a row of 2 characters, found 0"},
		{errorOf(grid.Parse("ab\naé")), "line 2, column 2: expected an ASCII character, found 'é'; read a grid of runes"},
		{errorOf(grid.Parse("a\x00b\x00")), "column 2: expected a printable character, found a NUL (UTF-16"},
		{errorOf(grid.Parse("a\x1ab")), `column 2: expected a printable character, found '\x1a'`},
		{errorOf(grid.ParseRunes("a\xff")), "column 2: expected a printable character, found bytes that are not valid"},
		{errorOf(grid.ParseRunes("\xff\xfea\x00\x00\xd8")), "column 2: expected a printable character"},
		{errorOf(grid.ParseRunes("\xff\xfea\x00b")), "column 2: expected a printable character"},
		{errorOf(grid.ParseInts[int]("")), "line 1: expected a grid"},
		{errorOf(grid.ParseInts[int]("1 2\n3")), "line 2: expected 2 values, found 1"},
		{errorOf(grid.ParseInts[int]("1,,2")), "line 1, column 3: expected a value, found an empty cell"},
		{errorOf(grid.ParseInts[int]("1,2\n,2")), "line 2, column 1: expected a value, found an empty cell"},
		{errorOf(grid.ParseInts[int]("1 2.5")), "column 4: expected a digit, found '.'"},
		{errorOf(grid.ParseInts[int]("1 - 2")), "column 4: expected a digit, found ' '"},
		{errorOf(grid.ParseInts[int]("1100\n0100")), "line 2, column 1: expected one number, found 0100; for a row of digits use ParseDigits"},
		{errorOf(grid.ParseInts[int8]("1 128 1\n")), "column 3: expected a number that fits int8, found 128"},
		{errorOf(grid.ParseInts[int8]("1 -129 1\n")), "fits int8, found -129"},
		{errorOf(grid.ParseInts[uint64]("1 -1 1\n")), "fits uint64, found -1"},
		{errorOf(grid.ParseInts[uint64]("18446744073709551616")), "fits uint64"},
		{errorOf(grid.ParseInts[int64]("9223372036854775808")), "fits int64"},
		{errorOf(grid.ParseInts[int64]("-18446744073709551615")), "fits int64"},
		{errorOf(grid.Parse("####\n#@$.#\n#####")), "line 2: expected a row of 4 characters, found 5; to pad short rows use ParseLines"},
		{errorOf(grid.ParseLines("", ' ')), "line 1: expected a grid, found unexpected EOF"},
		{errorOf(grid.ParseLines("\n\n", ' ')), "line 3: expected a grid"},
		{errorOf(grid.ParseLines("a\n é", ' ')), "line 2, column 2: expected an ASCII character"},
		{errorOf(grid.ParseLines(strings.Repeat("a", 8192)+strings.Repeat("\n", 8192)+"a", ' ')), "line 8193: input too large"},
		{errorOf(grid.ParseInts[int]("1,000\t2,500")), "line 1, column 7: expected one kind of separator in a row, found two: commas and blanks"},
		{errorOf(grid.ParseInts[int]("1,5;2,5")), "found two: commas and semicolons"},
		{errorOf(grid.ParseInts[int]("1,2,3\n1,2, 3 400\n")), "line 2, column 8: expected one kind of separator"},
		{errorOf(grid.ParseInts[int]("1 000;2 500\n")), "found two: blanks and semicolons"},
		{errorOf(grid.ParseInts[int]("1 2 3 4 5,000\n")), "found two: blanks and commas"},
		{errorOf(grid.ParseInts[int]("1,2,3,,4\n")), "column 7: expected a value, found an empty cell"},
		{errorOf(grid.ParseDigits("1,5;2,5")), "found two: commas and semicolons"},
		{errorOf(grid.ParseFloats[float64]("1,5;2,5")), "found two: commas and semicolons"},
		{errorOf(grid.ParseFloats[float64]("1,000.5 2")), "found two: commas and blanks"},
		{errorOf(grid.ParseInts[int]("# heights\n0 2")), "found '#'; for fractions, exponents and lines that begin with # use ParseFloats"},
		{errorOf(grid.ParseInts[int]("0.000e+00")), "use ParseFloats"},
		{errorOf(grid.ParseInts[int]("1 2e3")), "use ParseFloats"},
		{errorOf(grid.ParseFloats[float64]("# only this\n")), "line 2: expected a grid, found unexpected EOF"},
		{errorOf(grid.ParseFloats[float64]("1 2\n3")), "line 2: expected 2 values, found 1"},
		{errorOf(grid.ParseFloats[float64]("1 2.5m")), `line 1, column 3: expected a number, found "2.5m"`},
		{errorOf(grid.ParseFloats[float64]("1,2\n#DIV/0!,3\n")), "line 2, column 1: expected a number, found the spreadsheet error #DIV/0!"},
		{errorOf(grid.ParseFloats[float64]("1,,2")), "column 3: expected a value, found an empty cell"},
		{errorOf(grid.ParseFloats[float64]("1\x002\x00")), "column 2: expected a number, found a NUL (UTF-16"},
		{errorOf(grid.ParseFloats[float32]("1 1e39")), "column 3: expected a number that fits float32, found 1e39: value out of range"},
		{errorOf(grid.ParseDigits("0 10 0\n")), "column 3: expected a single digit, found 10"},
	} {
		check.Error(t, tt.err, tt.want)
	}
}

func TestParseIntsTakesAnyLeadingZeros(t *testing.T) {
	t.Parallel()
	zeros := strings.Repeat("0", 50)
	check.Equal(t, gridtest.Must(grid.ParseInts[int8]("-"+zeros+"128 "+zeros)).Row(0), []int8{-128, 0}, "cells")
}

func TestMixedSeparatorsAreRead(t *testing.T) {
	t.Parallel()
	for text, want := range map[string][][]int{
		"1,2 3,4\n5,6 7,8":            {{1, 2, 3, 4}, {5, 6, 7, 8}},
		"1, 2 ,3;\n4\t5 6,\n7;8; 9":   {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}},
		"1 2;3 4":                     {{1, 2, 3, 4}},
		"1;2;3;4,5,6":                 {{1, 2, 3, 4, 5, 6}},
		"1,2,3\t4\t5":                 {{1, 2, 3, 4, 5}},
		"1, 5;2, 5":                   {{1, 5, 2, 5}},
		"1,-5;2,5":                    {{1, -5, 2, 5}},
		"1,2 3,400":                   {{1, 2, 3, 400}},
		"0,100 0,200":                 {{0, 100, 0, 200}},
		"1000,200 3000,400":           {{1000, 200, 3000, 400}},
		"1,200 3,400\n5,6 7,8":        {{1, 200, 3, 400}, {5, 6, 7, 8}},
		"5,6 7,8\n1,200 3,400":        {{5, 6, 7, 8}, {1, 200, 3, 400}},
		"1,200 3,400\n1,200 3 4":      {{1, 200, 3, 400}, {1, 200, 3, 4}},
		"1,5;2,5\n1;2;3;4\n1,5;2,5\n": {{1, 5, 2, 5}, {1, 2, 3, 4}, {1, 5, 2, 5}},
	} {
		g, err := grid.ParseInts[int](text)
		check.NoError(t, err)
		check.Equal(t, gridtest.Rows(g), want, "ParseInts(%q)", text)
		for _, r := range deliveries(text) {
			check.Equal(t, gridtest.Rows(r.IntBlock()), want, "IntBlock of %q", text)
		}
	}
	g, err := grid.ParseDigits("1,2 3,4\n5,6 7,8")
	check.NoError(t, err)
	check.Equal(t, g.String(), "1 2 3 4\n5 6 7 8", "ParseDigits")
}

func TestSeparatorsThatMayBeInsideNumbersAreRefused(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"1,000 2,500", "-1,000 +2,500,000", "1,00,000 2,50,000", "1,000;2,500,000", "1,000 2\n3 4,000",
		"1 000;2 500", "1\u00a0000,2\u202f500", "100 200,300 400\n1 000,2 000",
		"1,5;2,5", "1,5; -2,25;;", "1,5\t2,5", "1 000,5;2,25", "1,5;2\n3;4,5",
		"1,000 2,500\n3 4", "3 4\n1,000 2,500", "1;2\n1,5;2",
	} {
		const want = "expected one kind of separator"
		check.Error(t, errorOf(grid.ParseInts[int](text)), want)
		for _, r := range deliveries(text) {
			check.Equal(t, r.IntBlock().Len(), 0, "cells of %q", text)
			check.Error(t, r.Err(), want)
		}
	}
	check.Error(t, errorOf(grid.ParseFloats[float64]("1,5 2,5")), "found two: commas and blanks")
	// A count that is given leaves no doubt.
	check.Equal(t, reader("0,9 5,9\n").IntLine(4), []int{0, 9, 5, 9}, "IntLine")
}

func TestParseLinesDropsOnlyTheOuterEmptyLines(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"####\n#@$.#\n#####": "####~\n#@$.#\n#####",
		"   \n * \n   \n":    "   \n * \n   ",
		"\na\n\n\tb\n\n":     "a~\n~~\n\tb",
		"\n\n \nab\n \n\n":   " ~\nab\n ~",
		" ":                  " ",
	} {
		check.Equal(t, gridtest.Must(grid.ParseLines(text, '~')).String(), want, "ParseLines(%q)", text)
	}
	for name, text := range sameLines(" a\n\nbcd\n") {
		check.Equal(t, gridtest.Must(grid.ParseLines(text, '~')).String(), " a~\n~~~\nbcd", "ParseLines, %s", name)
	}
}

// sameLines returns the encodings of text that add no blanks and no lines.
func sameLines(text string) map[string]string {
	forms := check.Encodings(text)
	for _, name := range []string{"indented", "trailing blanks", "blank lines near"} {
		delete(forms, name)
	}
	return forms
}
