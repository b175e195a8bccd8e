package grid

import (
	"github.com/gridkit/gridkit/grid/internal/scan"
	"github.com/gridkit/gridkit/internal/misuse"
)

// ParseCSV returns the table that text holds, as spreadsheets, pandas and R save it.
// Fields are parted by commas, semicolons or tabs, whichever most lines have, and may be
// quoted. Each reaches cell without the blanks around it, so [strconv.Atoi] and
// [strconv.ParseBool] fit as they are.
//
// What cell accepts is data. ParseCSV drops empty lines, and these labels:
//
//   - A title, such as "My map,,": a line above the table whose one filled field is a name.
//     A name begins with a letter, and cell refuses it.
//   - A header, such as "V1,V2": a first row of different names.
//   - A header and an index column, such as ",0,1" or ",V1,V2": a first row with an empty
//     corner that cell refuses, and then names, or numbers that count from 0 or 1.
//     The labels in the first column must all differ.
//
// A first row of "0,1,2" or longer may be data or a header, and so is an error. So is ",0,1,2"
// or longer, if cell accepts an empty field. If cell refuses empty fields, a row of only those
// is an empty line above or below the data, and an error within it.
//
// Every error is a *[ParseError], which wraps any error of cell. While it looks for
// labels, ParseCSV may call cell more than once for a field. It takes the encodings of
// [Parse], has its limits, and runs in linear time.
func ParseCSV[T any](text string, cell func(field string) (T, error)) (*Grid[T], error) {
	misuse.CheckFunc("grid: ParseCSV", cell == nil)
	return parsed(scan.ParseCSV(text, cell))
}
