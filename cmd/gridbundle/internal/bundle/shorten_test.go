package bundle

import (
	"go/scanner"
	"go/token"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

func TestUnindented(t *testing.T) {
	t.Parallel()
	for src, want := range map[string]string{
		"func f() {\n\tif x {\n\n\t\ty()\n\t}\n}\n\n": "func f() {\nif x {\ny()\n}\n}\n",
		"x = `a\n\n\tb\n\t`\n\n\ty()\n":               "x = `a\n\n\tb\n\t`\ny()\n",
		"f(`\n `, `\n `,\n\t`c`)\n":                   "f(`\n `, `\n `,\n`c`)\n",
		"f('`') // `\n\tg(\"`\\n\")\n\th()\n":         "f('`') // `\ng(\"`\\n\")\nh()\n",
	} {
		check.Equal(t, string(shorten([]byte(src), unindented)), want, "%q without indentation", src)
	}
}

func TestPacked(t *testing.T) {
	t.Parallel()
	for src, want := range map[string]string{
		"if a, b := f(x, 1); a < b {\nreturn a + 0x1e - 2\n}\n":   "if a,b:=f(x,1);a<b{return a+0x1e-2}\n",
		"{\n// a\nx() // b\n}\n":                                  "{\n// a\nx() // b\n}\n",
		"x = a / *p - -1 & ^y < -z && !ok\n":                      "x=a/ *p- -1& ^y< -z&&!ok\n",
		"name   chan <- int // a  note\n":                         "name chan<-int // a  note\n",
		"s = `a  + \n b ` + \" , \" + ' '\n":                      "s=`a  + \n b `+\" , \"+' '\n",
		"//go:noinline\nfunc f(xs ...int) { g(1 ...) }\n":         "//go:noinline\nfunc f(xs...int){g(1 ...)}\n",
		"var (\n\ta = 1\n\tb = f(\n\t\t2,\n\t)\n)\n\nvar c int\n": "var(a=1;b=f(2,));var c int\n",
		"switch {\ncase a:\n\tb++\n\treturn\ndefault:\n}\n":       "switch{case a:b++;return;default:}\n",
	} {
		check.Equal(t, string(shorten([]byte(src), packed)), want, "%q in the packed layout", src)
	}
}

// tokensOf returns the tokens of Go source, with the semicolons that its lines imply. It leaves
// out those before a closing brace or parenthesis, which are optional.
func tokensOf(src []byte) (tokens []string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(src)), src, nil, scanner.ScanComments)
	for _, tok, literal := s.Scan(); tok != token.EOF; _, tok, literal = s.Scan() {
		if (tok == token.RBRACE || tok == token.RPAREN) && tokens[len(tokens)-1] == ";" {
			tokens = tokens[:len(tokens)-1]
		}
		if tok == token.SEMICOLON {
			literal = ""
		}
		tokens = append(tokens, tok.String()+literal)
	}
	return tokens
}

func TestLayoutsKeepTheTokensOfRealCode(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob("../*/*.go")
	check.NoError(t, err)
	check.AtLeast(t, len(files), 40, "files")
	for _, file := range files {
		src := plainText([]byte(check.ReadFile(t, file)))
		for _, to := range []layout{unindented, packed} {
			if got, want := tokensOf(shorten(src, to)), tokensOf(src); !slices.Equal(got, want) {
				check.Equal(t, got, want, "tokens of %s in layout %d", file, to)
			}
		}
	}
}
