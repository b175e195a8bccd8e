package check

import "runtime"

// Allocated returns the number of bytes that the program allocates while f
// runs. It must not be used in a parallel test.
func Allocated(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}
