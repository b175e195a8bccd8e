package bfs

// An epoch turns the numbers of a run into marks that are greater than those of
// all earlier runs, so that an array of marks needs no clearing in between.
type epoch uint32

// renew moves past a run that used so many numbers. It reports whether the marks
// must be cleared after all, which happens once in 2^31 numbers.
func (s *epoch) renew(used int) (wrapped bool) {
	if *s += epoch(used) + 1; *s > 1<<31 {
		*s = 1
		return true
	}
	return false
}

func (s epoch) mark(number int) epoch { return s + epoch(number) }

// number returns what mark stands for, if it is of this run.
func (s epoch) number(mark epoch) (int, bool) { return int(mark - s), mark >= s }
