package scan

import (
	"bytes"
	"encoding/binary"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// A decoder turns text as people save it into UTF-8 whose lines end in LF.
// It never reads ahead for text that it does not need, so it suits a judge that
// waits for an answer.
type decoder struct {
	src     io.Reader
	ended   bool  // src has no more to give
	err     error // why, if it failed; reported once the text is used up
	started bool
	held    []byte           // read from src, not yet passed on
	order   binary.ByteOrder // of UTF-16 text; nil for UTF-8
	afterCR bool
}

// read stores text in buf, which must hold at least 16 bytes. It returns some
// text, or an error, or at the end neither.
func (d *decoder) read(buf []byte) (int, error) {
	if !d.started {
		d.started = true
		d.readMark(buf)
	}
	for {
		n := 0
		switch {
		case d.order != nil:
			n = d.readUTF16(buf)
		case len(d.held) > 0:
			n = copy(buf, d.held)
			d.held = d.held[n:]
		default:
			n = d.readRaw(buf)
		}
		if n == 0 && d.ended {
			return 0, d.err
		}
		if n = d.mendLineEnds(buf[:n]); n > 0 {
			return n, nil
		}
	}
}

// readRaw reads at least one byte from src, unless src ends.
func (d *decoder) readRaw(buf []byte) (n int) {
	for tries := 0; n == 0 && !d.ended; tries++ {
		var err error
		if n, err = d.src.Read(buf); n == 0 && err == nil && tries == 100 {
			err = io.ErrNoProgress
		}
		if d.ended = err != nil; err != io.EOF {
			d.err = err
		}
	}
	return n
}

// readMark consumes a byte order mark, if the text begins with one.
func (d *decoder) readMark(buf []byte) {
	n := d.readRaw(buf)
	for 0 < n && n < 3 && buf[0] >= 0xef && !d.ended {
		n += d.readRaw(buf[n:])
	}
	text := buf[:n]
	switch {
	case bytes.HasPrefix(text, []byte("\xff\xfe")):
		d.order, text = binary.LittleEndian, text[2:]
	case bytes.HasPrefix(text, []byte("\xfe\xff")):
		d.order, text = binary.BigEndian, text[2:]
	}
	d.held = bytes.Clone(bytes.TrimPrefix(text, []byte("\ufeff")))
}

// readUTF16 decodes what it can into buf. A broken character becomes a byte
// that is no UTF-8, which the scanner then refuses with its place.
func (d *decoder) readUTF16(buf []byte) int {
	const broken = 0xff
	out := buf[:0]
	for len(d.held) >= 2 && len(out)+utf8.UTFMax <= len(buf) {
		char, size := rune(d.order.Uint16(d.held)), 2
		if utf16.IsSurrogate(char) {
			if len(d.held) < 4 {
				break
			}
			if pair := utf16.DecodeRune(char, rune(d.order.Uint16(d.held[2:]))); pair != utf8.RuneError {
				char, size = pair, 4
			}
		}
		if d.held = d.held[size:]; utf16.IsSurrogate(char) {
			out = append(out, broken)
		} else {
			out = utf8.AppendRune(out, char)
		}
	}
	switch {
	case len(out) > 0:
	case !d.ended:
		d.held = append(d.held, buf[:d.readRaw(buf)]...)
		return d.readUTF16(buf)
	case len(d.held) > 0 && d.err == nil:
		d.held, out = nil, append(out, broken)
	}
	return len(out)
}

// mendLineEnds turns each CRLF and CR into LF, and returns the new length.
func (d *decoder) mendLineEnds(text []byte) int {
	if !d.afterCR && bytes.IndexByte(text, '\r') < 0 {
		return len(text)
	}
	n := 0
	for _, b := range text {
		switch {
		case b == '\r':
			text[n], n = '\n', n+1
		case b != '\n' || !d.afterCR:
			text[n], n = b, n+1
		}
		d.afterCR = b == '\r'
	}
	return n
}
