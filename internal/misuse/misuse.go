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

// IsBoardPointer reports whether state is a pointer to a grid or a mask. Such a value is comparable,
// but only by its address. Point is grid.Point, which this package cannot import.
func IsBoardPointer[Point, S any](state S) bool {
	type board interface {
		In(Point) bool
		Rows() int
	}
	_, isBoard := any(state).(board)
	return isBoard && reflect.TypeOf(state).Kind() == reflect.Pointer
}
