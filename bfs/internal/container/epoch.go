package container

// An Epoch turns the numbers of a run into marks that are greater than those of
// all earlier runs, so that an array of marks needs no clearing in between.
type Epoch uint32

// Renew moves past a run that used so many numbers. It reports whether the marks
// must be cleared after all, which happens once in 2^31 numbers.
func (s *Epoch) Renew(used int) (wrapped bool) {
	if *s += Epoch(used) + 1; *s > 1<<31 {
		*s = 1
		return true
	}
	return false
}

func (s Epoch) Mark(number int) Epoch { return s + Epoch(number) }

// Number returns what mark stands for, if it is of this run.
func (s Epoch) Number(mark Epoch) (int, bool) { return int(mark - s), mark >= s }
