package jps

import (
	"math"

	"github.com/gridkit/gridkit/grid"
)

// A Length is a distance in fixed point, so that equal paths tie exactly.
type Length int64

// The ratio of these two is a convergent of √2. No fraction with a smaller
// denominator lies between the two, so lengths compare as the true ones do.
const (
	straightStep Length = 1311738121
	diagonalStep Length = 1855077841
)

// Ceil returns l in straight steps, rounded up.
func (l Length) Ceil() int { return int(min((l+straightStep-1)/straightStep, math.MaxInt32)) }

// Distance returns the length of a shortest path from p to q over open ground.
func (m *Map) Distance(p, q grid.Point) Length {
	d := p.Sub(q)
	rows, cols := Length(max(d.Row, -d.Row)), Length(max(d.Col, -d.Col))
	return (rows+cols)*straightStep - min(rows, cols)*m.shortcut
}
