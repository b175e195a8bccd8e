package grid

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Compass gives each of the four steps a letter, as in a judge's input or answer.
// The letters are four different ASCII characters, and their case matters.
type Compass struct{ Up, Down, Left, Right byte }

// The usual letters.
var (
	UDLR   = Compass{Up: 'U', Down: 'D', Left: 'L', Right: 'R'}
	NSEW   = Compass{Up: 'N', Down: 'S', Left: 'W', Right: 'E'}
	Arrows = Compass{Up: '^', Down: 'v', Left: '<', Right: '>'}
)

// Move returns the step that letter stands for, and whether it stands for one.
func (c Compass) Move(letter byte) (Point, bool) {
	switch letter {
	case c.Up:
		return stepUp, true
	case c.Down:
		return stepDown, true
	case c.Left:
		return stepLeft, true
	case c.Right:
		return stepRight, true
	}
	return Point{}, false
}

// Letter returns the letter of a step. It panics unless move is [Up], [Left],
// [Right] or [Down].
func (c Compass) Letter(move Point) byte {
	if uint(move.Row+1) > 2 || uint(move.Col+1) > 2 || (move.Row+move.Col)&1 == 0 {
		panic(fmt.Sprintf("grid: the move %v has no letter: it is not Up, Left, Right or Down", move))
	}
	// The steps are the odd cells of the 3x3 square around (0,0). A table spares the
	// branches of a switch, which a winding path makes hard to predict.
	return [...]byte{c.Up, c.Left, c.Right, c.Down}[(3*move.Row+move.Col+4)/2]
}

// SpellPath returns the letters of the steps from each cell of path to the next, so a
// path of one cell or none gives "". It panics if a move is not a step. To spell moves
// rather than cells, use [Compass.Letter].
func (c Compass) SpellPath(path []Point) string {
	letters := make([]byte, max(len(path)-1, 0))
	for i := range letters {
		letters[i] = c.Letter(path[i+1].Sub(path[i]))
	}
	return string(letters)
}

// ParseMoves returns the steps that the letters of text stand for, in a new slice. It
// skips white space, so the text may have several lines. For any other character the
// error is a [*ParseError]. It takes linear time.
func (c Compass) ParseMoves(text string) ([]Point, error) {
	text = strings.TrimPrefix(text, "\uFEFF") // a byte order mark
	var moves []Point
	if n := len(strings.TrimSpace(text)); n > 0 {
		moves = make([]Point, 0, n)
	}
	for i, char := range text {
		if move, ok := c.Move(text[i]); ok {
			moves = append(moves, move)
		} else if !unicode.IsSpace(char) {
			lineStart := strings.LastIndexByte(text[:i], '\n') + 1
			return nil, &ParseError{
				Line:   strings.Count(text[:i], "\n") + 1,
				Column: utf8.RuneCountInString(text[lineStart:i]) + 1,
				Err:    fmt.Errorf("expected %q, %q, %q or %q, found %q", c.Up, c.Down, c.Left, c.Right, char),
			}
		}
	}
	return moves, nil
}
