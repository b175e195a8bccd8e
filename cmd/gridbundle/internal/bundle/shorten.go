package bundle

import (
	"go/scanner"
	"go/token"
	"strings"
)

// A layout says how much white space the libraries keep. Each is shorter than the one before.
type layout int

const (
	formatted  layout = iota // as gofmt writes it
	unindented               // no indentation and no blank lines
	packed                   // a line for each library, and only the spaces that Go needs
)

// shorten returns the formatted Go source src in the given layout. It changes
// only what lies between tokens.
func shorten(src []byte, to layout) []byte {
	if to == formatted {
		return src
	}
	var out []byte
	words := wordsOf(string(src))
	for i, w := range words[:len(words)-1] {
		next := words[i+1]
		gap := w.gap
		if strings.Contains(gap, "\n") {
			gap = "\n"
		}
		keepsGap := w.tok == token.COMMENT || next.tok == token.COMMENT || next.tok == token.EOF
		if to == packed && !keepsGap {
			gap = shortestGap(w, next)
		}
		out = append(out, w.text+gap...)
	}
	return out
}

// A word is a token or a comment, with the white space after it.
type word struct {
	tok           token.Token
	text, gap     string
	endsStatement bool // the gap stands for a semicolon
}

// wordsOf splits src into words. The last one is the end of the file.
func wordsOf(src string) []word {
	file := token.NewFileSet().AddFile("", -1, len(src))
	var s scanner.Scanner
	s.Init(file, []byte(src), nil, scanner.ScanComments)
	var words []word
	for start := 0; ; {
		pos, tok, literal := s.Scan()
		if tok == token.SEMICOLON && literal == "\n" {
			words[len(words)-1].endsStatement = true
			continue
		}
		if len(words) > 0 {
			last, piece := &words[len(words)-1], src[start:file.Offset(pos)]
			last.text = strings.TrimRight(piece, " \t\n")
			last.gap = piece[len(last.text):]
		}
		start = file.Offset(pos)
		words = append(words, word{tok: tok})
		if tok == token.EOF {
			return words
		}
	}
}

// shortestGap returns the least that must stand between two tokens.
func shortestGap(a, b word) string {
	switch {
	case a.endsStatement && b.tok != token.RBRACE && b.tok != token.RPAREN:
		return ";"
	case a.gap != "" && wordsOf(a.text + b.text)[0].text != a.text:
		return " " // without it, they would be read as other tokens
	}
	return ""
}
