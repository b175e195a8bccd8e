package bfs

import "math"

// A distArray holds a distance for each place. To spare the cache it keeps them in
// 32 bits, with a second array for those that do not fit.
type distArray struct {
	narrow []int32     // or seeWide
	wide   []closeness // nil until it is needed
}

const seeWide = math.MinInt32

// isNarrow reports whether a distance fits 32 bits, and is not seeWide.
func isNarrow(dist int) bool { return uint(dist+math.MaxInt32) < math.MaxUint32 }

// staysNarrow reports whether every distance from here to cost further on is narrow.
func staysNarrow(here closeness, cost uint) bool {
	return cost < uint(here) && isNarrow(here.dist()) && isNarrow(here.dist()+int(cost))
}

func (a *distArray) at(place int32) closeness {
	if dist := a.narrow[place]; dist != seeWide {
		return closenessOf(int(dist))
	}
	return a.wide[place]
}

func (a *distArray) set(place int32, near closeness) {
	if dist := near.dist(); isNarrow(dist) {
		a.narrow[place] = int32(dist)
		return
	}
	if a.wide == nil {
		a.wide = make([]closeness, len(a.narrow))
	}
	a.narrow[place] = seeWide
	a.wide[place] = near
}
