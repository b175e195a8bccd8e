package problems

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/gridkit/gridkit/grid"
)

// maxRecorded bounds the memory that a diagnosis may cost.
const maxRecorded = 1 << 20

// A recorder keeps the beginning of what is read through it.
type recorder struct {
	src   io.Reader
	text  []byte
	total int64
	err   error
}

func (r *recorder) Read(p []byte) (n int, err error) {
	n, r.err = r.src.Read(p)
	r.text, r.total = append(r.text, p[:min(n, maxRecorded-len(r.text))]...), r.total+int64(n)
	return n, r.err
}

func (r *recorder) replay() *caseReader {
	return &caseReader{Reader: grid.NewReader(bytes.NewReader(r.text))}
}

// diagnose adds a likely cause to the error that came after so many good cases, if
// the text makes sense when read another way.
func diagnose(err error, f *format, tape *recorder, cases int) error {
	switch {
	case tape.err != nil && !errors.Is(tape.err, io.EOF):
	case cases <= 1 && beginsWithCount(f, tape):
		return fmt.Errorf("%w; likely cause: a leading count of cases, which this format does not have", err)
	case cases > 0 && tape.total <= maxRecorded && endsWithAnswers(f, tape.replay(), cases):
		return fmt.Errorf("%w; likely cause: bare answers after the last case (remove them, or begin each with \"#\")", err)
	}
	return err
}

func beginsWithCount(f *format, tape *recorder) bool {
	in := tape.replay()
	if !in.NextCase() || in.header(1)[0] < 1 || !in.NextCase() {
		return false
	}
	_, err := in.next(f)
	// The recording of a long case stops where its reading did.
	const longCase = 4 << 10
	return err == nil || tape.total >= longCase && errors.Is(err, io.ErrUnexpectedEOF)
}

func endsWithAnswers(f *format, in *caseReader, cases int) bool {
	for range cases {
		in.NextCase()
		f.read(in)
	}
	for in.NextCase() {
		if !f.skipAnswer(in.Reader) {
			return false
		}
	}
	return in.Err() == nil
}
