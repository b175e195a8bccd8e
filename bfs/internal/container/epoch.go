package container

// An Epoch is the least mark of a run. Each run's marks are greater than those of all
// earlier runs, so that an array of marks needs no clearing in between.
type Epoch uint32

// Renew moves past a run that used so many marks. It reports whether the array must be
// cleared after all, which happens once in 2^31 marks.
func (e *Epoch) Renew(used int) (wrapped bool) {
	*e += Epoch(used) + 1
	if *e > 1<<31 {
		*e = 1
		return true
	}
	return false
}
