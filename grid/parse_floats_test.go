package grid_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestParseFloats(t *testing.T) {
	t.Parallel()
	for name, text := range check.Spellings("# heights, in m\n0.000000000000000000e+00 2.500000000000000000e+00\n#\n-.5 +inf\n") {
		g, err := grid.ParseFloats[float64](text)
		check.NoError(t, err)
		check.Equal(t, gridtest.Rows(g), [][]float64{{0, 2.5}, {-0.5, math.Inf(1)}}, "ParseFloats, %s", name)
	}
	// Rounded by way of a float64, the first would come out as 1.
	type metres float32
	g := gridtest.Must(grid.ParseFloats[metres]("1.00000005960464477539062501"))
	check.Equal(t, g.Row(0)[0], metres(math.Nextafter32(1, 2)), "the nearest float32")
}

func TestParseFloatsReadsNaNAsCPrintsIt(t *testing.T) {
	t.Parallel()
	g, err := grid.ParseFloats[float64]("1.5 nan -nan +NAN -nan(ind) nan(0x7ff8_0) nan()")
	check.NoError(t, err)
	check.Equal(t, g.String(), "1.5 NaN NaN NaN NaN NaN NaN", "cells")
	for _, text := range []string{"--nan", "-nano", "nan(", "nan(a)b", "nan(a-b)", "-(ind)"} {
		check.Error(t, errorOf(grid.ParseFloats[float64](text)), "expected a number", text)
	}
}

func TestSpreadsheetErrorsAreNotComments(t *testing.T) {
	t.Parallel()
	for _, value := range []string{"#N/A", "#NV", "#WERT!", "#VALEUR!", "#¡VALOR!", "#¿NOMBRE?", "#Н/Д", "#ΔΙΑΙΡ./0!", "#値!", "####"} {
		for text, line := range map[string]int{
			"@;2\n3;4": 1, "1,2\n@,4\n5,6": 2, "1\t2\n@\t4": 2, "@ 2\n3 4": 1, "1\n@\n3": 2,
			"@;@\n3;4": 1, "@;2,5\n3;4": 1, "@;\n3;4": 1, "# title\n@ -nan\n3 4": 2,
		} {
			err := errorOf(grid.ParseFloats[float64](strings.ReplaceAll(text, "@", value)))
			check.Error(t, err, fmt.Sprintf("line %d, column 1: expected a number, found the spreadsheet error %s", line, value))
		}
	}
}

func TestCommentsAreNotSpreadsheetErrors(t *testing.T) {
	t.Parallel()
	for _, comment := range []string{"#", "#note", "#x,y", "#X,Y", "#NOTE", "########", "## 1", "# NV;2", "#rows 2", "#1,2", "#1E5 2", "#SIZE 1 2"} {
		g, err := grid.ParseFloats[float64](comment + "\n3,4\n" + comment)
		check.NoError(t, err)
		check.Equal(t, g.String(), "3 4", "the grid between two lines %q", comment)
	}
	for _, comment := range []string{"#", "#note", "#高度", "#SIZE 2"} {
		g, err := grid.ParseFloats[float64](comment + "\n3\n4")
		check.NoError(t, err)
		check.Equal(t, g.String(), "3\n4", "the column under %q", comment)
	}
}

func TestRowsWithWallsAreNotComments(t *testing.T) {
	t.Parallel()
	for table, line := range map[string]int{
		"#,#,#/0,0,0/#,0,#": 1, "1,2/#,#/3,4": 2, "0,0,0/#,0,0": 2, "#,1.5/0,0": 1, "#,S,#/0,0,0": 1,
	} {
		for gap, reader := range map[string]string{",": "ParseCSV", ";": "ParseCSV", "\t": "ParseCSV", " , ": "ParseCSV", " ": "Reader.Bytes"} {
			text := lines(strings.ReplaceAll(table, ",", gap))
			place := fmt.Sprintf("line %d, column 1:", line)
			check.Error(t, errorOf(grid.ParseFloats[float64](text)), place, "a row that begins with #", "use "+reader)
			check.Error(t, errorOf(grid.ParseInts[int](text)), place, "use "+reader)
		}
	}
	for _, table := range []string{"#,,#/0,0,0", "#,S,0/0,0,0"} {
		check.Error(t, errorOf(grid.ParseFloats[float64](lines(table))), "line 1, column 1:", "use ParseCSV")
	}
}

func TestCommentsWithNumbersAreNotRows(t *testing.T) {
	t.Parallel()
	for _, comment := range []string{"# 2 3", "# 1 2 3", "#\t1\t2\t3", "# 1,2,3", "# 7", "# x y", "#,x,y", "# N 3", "# n=3 m=2", "# # # # #", "# map #"} {
		g, err := grid.ParseFloats[float64](comment + "\n1 2 3\n4 5 6")
		check.Equal(t, fmt.Sprint(g, err), "1 2 3\n4 5 6 <nil>", "the grid under %q", comment)
	}
}

func TestErrorsNameTheReaderOfTheText(t *testing.T) {
	t.Parallel()
	for _, table := range []string{`,0,1/0,1,0/1,0,1`, `"","V1","V2"/"1",1,0`, `V1,V2/1,0`, `"1","0"`, `TRUE,FALSE`, `1,,0`, `0,#,0`, `#NV,1/2,1`, `1,5;2,5`} {
		text := lines(table)
		check.Error(t, errorOf(grid.ParseInts[int](text)), "ParseCSV")
		check.Error(t, errorOf(grid.ParseDigits(text)), "ParseCSV")
		check.Error(t, errorOf(grid.ParseFloats[float64](text)), "ParseCSV")
	}
	check.Error(t, errorOf(grid.ParseInts[int]("# HEIGHTS, 2024\n1,2")), "use ParseFloats")
	check.Error(t, errorOf(grid.Parse("1,10\n1,2")), "ParseCSV")
	check.Error(t, errorOf(grid.ParseInts[int]("#.#\n...")), "for a grid of characters use Parse")
}
