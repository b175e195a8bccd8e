// Package standin has small replacements for what the standard library gained
// after Go 1.22, and for two constraints. The bundler reads standin.go as one
// more library, so a program carries only those that it uses.
package standin

import _ "embed"

// Source is the text of standin.go. There, slices.Collect is called SlicesCollect, and so on.
//
//go:embed standin.go
var Source []byte

// Since gives the first Go version to have each standard symbol that Source replaces.
var Since = map[string]string{
	"iter.Seq":                "go1.23",
	"iter.Seq2":               "go1.23",
	"maps.All":                "go1.23",
	"maps.Collect":            "go1.23",
	"maps.Insert":             "go1.23",
	"maps.Keys":               "go1.23",
	"maps.Values":             "go1.23",
	"slices.All":              "go1.23",
	"slices.AppendSeq":        "go1.23",
	"slices.Backward":         "go1.23",
	"slices.Chunk":            "go1.23",
	"slices.Collect":          "go1.23",
	"slices.Repeat":           "go1.23",
	"slices.Sorted":           "go1.23",
	"slices.SortedFunc":       "go1.23",
	"slices.SortedStableFunc": "go1.23",
	"slices.Values":           "go1.23",

	"bytes.FieldsFuncSeq":   "go1.24",
	"bytes.FieldsSeq":       "go1.24",
	"bytes.Lines":           "go1.24",
	"bytes.SplitAfterSeq":   "go1.24",
	"bytes.SplitSeq":        "go1.24",
	"strings.FieldsFuncSeq": "go1.24",
	"strings.FieldsSeq":     "go1.24",
	"strings.Lines":         "go1.24",
	"strings.SplitAfterSeq": "go1.24",
	"strings.SplitSeq":      "go1.24",

	"hash/maphash.Comparable":      "go1.24",
	"hash/maphash.WriteComparable": "go1.24",
}
