package combin

import "fmt"

// checkSizes panics, in the name of the function fn, if n or k is negative.
func checkSizes(fn string, n, k int) {
	if n < 0 || k < 0 {
		panic(fmt.Sprintf("combin.%s: negative argument: n = %d, k = %d", fn, n, k))
	}
}
