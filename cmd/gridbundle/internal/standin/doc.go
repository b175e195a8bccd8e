// Package standin has small replacements for what the standard library gained
// after Go 1.22, and for two constraints. The bundler reads standin.go as one
// more library, so a program carries only those that it uses.
package standin

import _ "embed"

// Source is the text of standin.go. There, slices.Collect is called SlicesCollect, and so on.
//
//go:embed standin.go
var Source []byte

// Since gives, for each standard package with stand-ins, the first Go version that needs none of them.
var Since = map[string]string{
	"iter":         "go1.23",
	"maps":         "go1.23",
	"slices":       "go1.23",
	"bytes":        "go1.24",
	"hash/maphash": "go1.24",
	"strings":      "go1.24",
}
