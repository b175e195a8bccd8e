package bfs

// A stamp turns the numbers of a run into marks that are greater than those of
// all earlier runs, so that an array of marks needs no clearing in between.
type stamp uint32

// renew moves past a run that used so many numbers. It reports whether the marks
// must be cleared after all, which happens once in 2^31 numbers.
func (s *stamp) renew(used int) (wrapped bool) {
	if *s += stamp(used) + 1; *s > 1<<31 {
		*s = 1
		return true
	}
	return false
}

func (s stamp) mark(number int) stamp { return s + stamp(number) }

// number returns what mark stands for, if it is of this run.
func (s stamp) number(mark stamp) (int, bool) { return int(mark - s), mark >= s }
