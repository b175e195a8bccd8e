package jps

import (
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

// The closest calls are the solutions of Pell's equation, straight² - 2 diagonal² = ±1.
func TestLengthsCompareExactly(t *testing.T) {
	for straight, diagonal := Length(1), Length(1); diagonal < straightStep; {
		want := straight*straight > 2*diagonal*diagonal
		check.Equal(t, straight*straightStep > diagonal*diagonalStep, want, "%d > %d√2", straight, diagonal)
		straight, diagonal = straight+2*diagonal, straight+diagonal
	}
}
