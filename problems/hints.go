package problems

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/gridkit/gridkit/grid"
)

// hints explains an error in a case. People often save a count before their cases,
// or the answers after them, and both look like the start of a case. Each line that
// is read may rule them out, so that an error names only what is still possible.
type hints struct {
	firstLine int  // of the first header in the text
	count     bool // the text may begin with a count of cases
	answers   bool // what was taken for this case may be answers
}

func (h *hints) ruleOutBoth() {
	h.count = false
	h.answers = false
}

func (h *hints) afterCase() { h.answers = true }

func (h *hints) afterHeader(line int, numbers []int, isAnswer bool) {
	if h.firstLine == 0 {
		h.firstLine = line
	}
	if len(numbers) > 1 || numbers[0] < 1 {
		h.count = false
	}
	if !isAnswer {
		h.answers = false
	}
}

// afterBadHeader updates the hints after the error for a line that should have held n
// numbers. listAnswers says that an answer may be several numbers.
func (h *hints) afterBadHeader(err error, n int, listAnswers bool) {
	if _, found, ok := lineOfWrongLength(err); !ok {
		h.ruleOutBoth()
	} else if found > 1 {
		h.count = h.count && n == 1
		h.answers = h.answers && listAnswers
	}
	// If the header is a single number, a count or an answer would not have caused an
	// error here.
	if n == 1 {
		h.answers = false
		h.count = h.count && h.firstLine != 0
	}
}

// afterBoard drops both hints, unless the board is itself a single number.
func (h *hints) afterBoard(board *grid.Grid[int]) {
	if board.Len() > 1 {
		h.ruleOutBoth()
	}
}

// afterBadBoard drops both hints, unless the fault comes right after the header.
func (h *hints) afterBadBoard(err error, headerLine int, hasRows bool) {
	line, _, ok := lineOfWrongLength(err)
	switch {
	case !ok, hasRows && line > headerLine+2:
		h.ruleOutBoth()
	case hasRows && line == headerLine+2:
		h.answers = false // but a count often has a blank line after it
	}
}

// lineOfWrongLength reports whether err is for a line that has too many or too few
// values or is missing. It returns that line, and the number of its values.
func lineOfWrongLength(err error) (line, found int, ok bool) {
	var fault *grid.ParseError
	if !errors.As(err, &fault) {
		return 0, 0, false
	}
	var length interface{ Found() int }
	if errors.As(err, &length) {
		return fault.Line, length.Found(), true
	}
	return fault.Line, 0, errors.Is(err, io.ErrUnexpectedEOF)
}

// addTo adds the hints to the error for a case. caseLine is 0 if the fault is in the
// case's first line.
func (h *hints) addTo(err error, caseLine int) error {
	const answers = `appended answers (put "#" before each)`
	faultLine, _, _ := lineOfWrongLength(err)
	caseLine = cmp.Or(caseLine, faultLine)
	cutOff := errors.Is(err, io.ErrUnexpectedEOF)
	switch {
	case cutOff && h.answers:
		return fmt.Errorf("%w; the case on line %d is cut off, or else that line begins %s", err, caseLine, answers)
	case cutOff:
		return fmt.Errorf("%w; the case on line %d is cut off", err, caseLine)
	case h.count:
		return fmt.Errorf("%w; line %d may be a leading count of cases, which this format does not have", err, cmp.Or(h.firstLine, faultLine))
	case h.answers:
		return fmt.Errorf("%w; line %d may begin %s", err, caseLine, answers)
	}
	return err
}
