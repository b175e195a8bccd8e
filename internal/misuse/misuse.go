// Package misuse holds the checks of arguments that several packages share.
package misuse

import "reflect"

// CheckFunc panics if a callback is nil. The message begins with caller, which names the
// package and the function.
func CheckFunc(caller string, isNil bool) {
	if isNil {
		panic(caller + " was given a nil function")
	}
}

// IsBoardPointer reports whether S is a pointer to a grid or a mask. Such a value is comparable,
// but only by its address. Point is grid.Point, which this package cannot import.
func IsBoardPointer[S, Point any]() bool {
	type board interface {
		In(Point) bool
		Rows() int
	}
	var zero S
	_, isBoard := any(zero).(board)
	return isBoard && reflect.TypeOf(zero).Kind() == reflect.Pointer
}
