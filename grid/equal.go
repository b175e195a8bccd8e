package grid

import "reflect"

// Equal reports whether g and other have the same shape, and cells that are equal by
// [reflect.DeepEqual]. A nil grid equals only nil. The method lets go-cmp compare
// values that hold a *Grid. The function [Equal] is much faster, but uses ==, so it
// compares cells that are pointers by address.
func (g *Grid[T]) Equal(other *Grid[T]) bool {
	if g == nil || other == nil {
		return g == other
	}
	if g.Rows() != other.Rows() || g.Cols() != other.Cols() {
		return false
	}
	for p, v := range g.All() {
		if !reflect.DeepEqual(v, other.At(p)) {
			return false
		}
	}
	return true
}

// Equal reports whether k == other. It lets go-cmp compare values that hold a Key.
func (k Key[T]) Equal(other Key[T]) bool { return k == other }
