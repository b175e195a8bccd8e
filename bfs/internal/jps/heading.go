package jps

import "github.com/gridkit/gridkit/grid"

// A heading is one of the king's moves. They are numbered clockwise, so the
// straight ones are even.
type heading uint8

const (
	east heading = 2 * iota
	south
	west
	north
	atRest // of a start
)

var moves = [atRest]grid.Point{
	{Col: 1}, {Row: 1, Col: 1}, {Row: 1}, {Row: 1, Col: -1},
	{Col: -1}, {Row: -1, Col: -1}, {Row: -1}, {Row: -1, Col: 1},
}

// turn returns h turned clockwise by so many eighths of a circle.
func (h heading) turn(eighths int) heading { return (h + heading(eighths)) % 8 }

func (h heading) move() grid.Point { return moves[h%8] }

func (h heading) diagonal() bool { return h%2 == 1 }
