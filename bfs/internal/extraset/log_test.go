package extraset

import (
	"testing"

	"github.com/gridkit/gridkit/internal/check"
)

func TestLogLeadsFarBack(t *testing.T) {
	var l Log
	l.Reset()
	r := Record{Seen: 0b1111}
	var want []int
	for _, extras := range []uint32{0b0001, 0b0110, 0b1000} {
		want = append(want, l.Len())
		l.Add(&r, extras, false)
		// Fill the log until a short entry cannot lead back over the gap.
		for extras == 0b0110 && l.Len() < want[1]+shortBack {
			l.words.Add(0)
		}
	}
	check.Equal(t, []int{l.Find(r, 0b0001), l.Find(r, 0b0100), l.Find(r, 0b1000)}, want, "positions")
}
