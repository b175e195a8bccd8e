package check

import (
	"encoding/binary"
	"strings"
	"unicode/utf16"
)

// Encodings returns, by name, the ways in which editors and shells save text,
// which must end in a newline.
func Encodings(text string) map[string]string {
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	return map[string]string{
		"clean":            text,
		"CRLF":             crlf,
		"CR":               strings.ReplaceAll(text, "\n", "\r"),
		"no last newline":  strings.TrimSuffix(text, "\n"),
		"Ctrl-Z":           crlf + "\x1a",
		"Ctrl-Z on a row":  strings.TrimSuffix(text, "\n") + "\x1a",
		"typed Ctrl-Z":     crlf + "\x1a\r\n",
		"UTF-8 mark":       "\ufeff" + text,
		"UTF-16LE":         inUTF16(crlf, binary.LittleEndian),
		"UTF-16BE":         inUTF16(text, binary.BigEndian),
		"indented":         "\t " + strings.ReplaceAll(text, "\n", "\n\t "),
		"trailing blanks":  strings.ReplaceAll(text, "\n", " \u00a0\n"),
		"blank lines near": "\n\n" + text + "\n\n",
	}
}

// Spellings returns [Encodings] of text, which holds numbers with one space
// between, and the other ways to set those numbers apart.
func Spellings(text string) map[string]string {
	forms := Encodings(text)
	for name, gap := range map[string]string{
		"runs of blanks": "   ", "tabs": "\t", "no-break spaces": "\u00a0", "ideographic spaces": "\u3000",
		"commas": ",", "commas and blanks": " , ", "semicolons": ";",
	} {
		forms[name] = strings.ReplaceAll(text, " ", gap)
	}
	forms["trailing commas"] = strings.NewReplacer(" ", ",", "\n", ",\n").Replace(text)
	forms["blank lines"] = strings.ReplaceAll(text, "\n", "\n \n\n")
	forms["long line"] = strings.Replace(text, " ", strings.Repeat(" ", 200_000), 1)
	return forms
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

// Endless is a reader that repeats its text for ever.
type Endless string

func (e Endless) Read(p []byte) (int, error) {
	if len(p) < len(e) {
		return copy(p, e), nil
	}
	whole := p[:len(p)-len(p)%len(e)]
	for n := copy(whole, e); n < len(whole); n *= 2 {
		copy(whole[n:], whole[:n])
	}
	return len(whole), nil
}
