package grid_test

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func asIs(field string) (string, error) { return field, nil }

// lines turns each / into a line end.
func lines(text string) string { return strings.ReplaceAll(text, "/", "\n") + "\n" }

func TestParseCSVDropsLabels(t *testing.T) {
	t.Parallel()
	for _, table := range []string{
		`1,0/0,1`, `"1","0"/"0","1"`, ` 1 , "0"/0,	1`, `1,0// /0,1`, `,/1,0/0,1/,/,`,
		`V1,V2/1,0/0,1`, `Höhe,高度/1,0/0,1`, `"a,b","c;d"/1,0/0,1`, `"a/b",c/1,0/0,1`,
		`,0,1/0,1,0/1,0,1`, `,1,2/7,1,0/3,0,1`, `"","V1","V2"/"1",1,0/"2",0,1`, `,A,B/north,1,0/south,0,1`,
		`My map,/1,0/0,1`, `My map/,/,Level 1,,/V1,V2/,/1,0/0,1`, `My map,,/,0,1/0,1,0/1,0,1`,
	} {
		for _, separator := range []string{",", ";", "\t"} {
			for name, text := range check.Encodings(lines(strings.ReplaceAll(table, ",", separator))) {
				if separator == "\t" && (name == "indented" || strings.Contains(table, " 1 ,")) {
					continue // there the blanks are separators
				}
				g, err := grid.ParseCSV(text, strconv.Atoi)
				check.Equal(t, fmt.Sprint(g, err), "1 0\n0 1 <nil>", "%q, %s", text, name)
			}
		}
	}
	for table, want := range map[string]string{
		`Map, old/1;2/3;4`: "1 2\n3 4", `Map; old/1,2/3,4`: "1 2\n3 4", `sep=;/1;2`: "1 2",
		`V1/5/6`: "5\n6", `,0/0,5/1,6`: "5\n6", `"","x"/"1",5`: "5", `0,1/2,3`: "0 1\n2 3",
		`V1,V2,V3/0,1,2`: "0 1 2", `1,2,3/0,1,2`: "1 2 3\n0 1 2",
	} {
		g, err := grid.ParseCSV(lines(table), strconv.Atoi)
		check.Equal(t, fmt.Sprint(g, err), want+" <nil>", "%q", table)
	}
}

func TestWhatCellAcceptsIsData(t *testing.T) {
	t.Parallel()
	for table, want := range map[string][][]string{
		`Map,/V1,V2`:     {{"Map", ""}, {"V1", "V2"}},
		`,0,1/0,a,b`:     {{"", "0", "1"}, {"0", "a", "b"}},
		`,/#,/,`:         {{"", ""}, {"#", ""}, {"", ""}},
		"\t#\t/#\t\t":    {{"", "#", ""}, {"#", "", ""}},
		`1,5;2,5/3;4,5`:  {{"1,5", "2,5"}, {"3", "4,5"}},
		"1,5\t2/3,5\t4;": {{"1,5", "2"}, {"3,5", "4;"}},
		`a/""/b`:         {{"a"}, {""}, {"b"}},
	} {
		g, err := grid.ParseCSV(lines(table), asIs)
		check.NoError(t, err)
		check.Equal(t, gridtest.Rows(g), want, "%q", table)
	}
	_, err := grid.ParseCSV(lines(`,0,1,2/0,S,,#/1,,,E`), asIs)
	check.Error(t, err, "line 1: the first row is the header that pandas writes", "index=False")

	bools, err := grid.ParseCSV("TRUE,FALSE\nT,f", strconv.ParseBool)
	check.NoError(t, err)
	check.Equal(t, gridtest.Rows(bools), [][]bool{{true, false}, {true, false}}, "bools")
}

// The plain version is the table itself, which encoding/csv writes.
func TestParseCSVReadsWhatWasWritten(t *testing.T) {
	t.Parallel()
	fields := []string{"", "7", "-20", "x", "é", `"`, "a b", "a\nb"}
	for seed := range check.Trials(600) {
		rng := gridtest.Rand(seed)
		separator := []rune(",;\t")[seed%3]
		want := gridtest.Random(rng, 1+rng.IntN(5), 2+rng.IntN(5), append(fields, "a"+string(separator)+"b")...)
		rows := gridtest.Rows(want)
		cell := asIs
		if seed%2 == 0 {
			want = grid.Map(want, func(field string) string { return "=" + field })
			rows = withLabels(gridtest.Rows(want), rng.IntN(3), rng.IntN(3))
			cell = func(field string) (string, error) {
				if !strings.HasPrefix(field, "=") {
					return "", errors.New("no formula")
				}
				return field, nil
			}
		}
		var text strings.Builder
		w := csv.NewWriter(&text)
		w.Comma, w.UseCRLF = separator, rng.IntN(2) == 0
		check.NoError(t, w.WriteAll(rows))

		got, err := grid.ParseCSV(text.String(), cell)
		check.NoError(t, err)
		check.Equal(t, gridtest.Rows(got), gridtest.Rows(want), "seed %d: %q", seed, text.String())
	}
}

// withLabels adds titles and, for 1 or 2 labelled sides, a header and then an index column.
func withLabels(rows [][]string, titles, sides int) [][]string {
	if sides > 0 {
		var header []string
		for c := range rows[0] {
			header = append(header, fmt.Sprint("V", c))
		}
		rows = slices.Insert(rows, 0, header)
	}
	if sides > 1 {
		for r, row := range rows {
			rows[r] = slices.Insert(row, 0, strings.Repeat("i", r))
		}
	}
	return append(slices.Repeat([][]string{{"A title", ""}}, titles), rows...)
}

func TestParseCSVErrors(t *testing.T) {
	t.Parallel()
	for table, want := range map[string]string{
		``:                 "expected a row of values, found unexpected EOF",
		`Map/V1,V2`:        "expected a row of values, found unexpected EOF",
		`1,2//3`:           "line 3: expected 2 fields, found 1",
		`V1,V2/1,2,3`:      "line 2: expected 2 fields, found 3",
		`,a/é,x`:           `line 2, column 3: strconv.Atoi: parsing "x"`,
		`1,2/3,`:           "line 2, column 3: expected a value, found an empty field",
		`V1,V2,/1,2,`:      "line 1, column 7: expected a value, found an empty field",
		`,0,1,/0,1,2,`:     "line 1, column 6: expected a value, found an empty field",
		`1,2/,/3,4`:        "line 2: expected a row of values, found only empty fields",
		`1,2/Total,`:       `line 2, column 1: strconv.Atoi: parsing "Total"`,
		`V1,V2/a,b/1,2`:    "line 2, column 1:",
		`NA,NA/1,2`:        "line 1, column 1:",
		`NA,1/1,2`:         "line 1, column 1:",
		`#NA/1`:            "line 1, column 1:",
		`,2,3/1,2,3`:       "line 1, column 1: expected a value, found an empty field",
		`,0,1/1,1,0/1,0,1`: `line 3, column 1: expected a new row label`,
		`Map/0,1,2/1,0,1`:  "line 2: the first row counts from 0",
		`1,5;2,5`:          `line 1, column 1: strconv.Atoi: parsing "1,5"`,
		`1,2/é,4"`:         `line 2, column 4: bare "`,
		`1,2/3,"4`:         `line 2, column 5: extraneous or missing "`,
		"1\x00,\x002":      "line 1, column 1: expected a value, found a NUL (UTF-16",
		"1,\xe9":           "line 1, column 3: expected a value, found bytes that are not valid text",
	} {
		_, err := grid.ParseCSV(lines(table), strconv.Atoi)
		check.Error(t, err, want)
		check.Equal(t, errors.As(err, new(*grid.ParseError)), true, "whether %q is a ParseError", err)
	}
	for text, cause := range map[string]error{"": io.ErrUnexpectedEOF, "1,x": strconv.ErrSyntax, "1,99999999999999999999": strconv.ErrRange} {
		_, err := grid.ParseCSV(text, strconv.Atoi)
		check.Equal(t, errors.Is(err, cause), true, "whether %q wraps %q", err, cause)
	}
}

func TestParseCSVHasTheLimits(t *testing.T) {
	check.Slow(t)
	anything := func(string) (struct{}, error) { return struct{}{}, nil }
	row := strings.Repeat(",", 8191) + "\n"
	check.Error(t, errorOf(grid.ParseCSV(strings.Repeat(row, 8193), anything)), "line 8193: input too large")
	check.Error(t, errorOf(grid.ParseCSV(strings.Repeat("1", grid.MaxLineLen+1<<16), anything)), "line 1: input too large")
}

func FuzzParseCSV(f *testing.F) {
	for _, seed := range []string{"Map,\n,0,1\n0,1,0\n", "\"a\nb\";\"\r\n1\t2", "\xff\xfe1\x00,\x00\"\x00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := grid.ParseCSV(text, strconv.Atoi)
		var fault *grid.ParseError
		if err == nil && g.Len() == 0 || err != nil && (!errors.As(err, &fault) || fault.Line < 1) {
			t.Fatalf("got %v and the error %v", g, err)
		}
	})
}
