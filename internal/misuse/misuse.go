// Package misuse holds the checks of arguments that several packages share.
package misuse

// CheckFunc panics if a callback is nil. The message begins with caller, which names the
// package and the function.
func CheckFunc(caller string, isNil bool) {
	if isNil {
		panic(caller + " was given a nil function")
	}
}
