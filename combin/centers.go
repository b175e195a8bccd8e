package combin

import (
	"cmp"
	"fmt"
	"slices"
)

// Centers solves the k-center problem exactly. Given costs[site][client], it chooses k
// sites. Each client pays its least cost among the chosen sites, and worst is the most
// that any client pays. The choice makes worst as small as possible. Among equal
// choices it returns the first in the order of [Combinations]. The slice is the
// caller's to keep.
//
// ok is false if k exceeds the number of sites, or if k is 0 and there is a
// client. With no clients, the first k sites are chosen and worst is the zero
// value. Where a site cannot serve a client, give a cost above all others, such as
// [math.MaxInt], and look for it in worst. A NaN counts as the highest cost.
// Centers panics if k is negative or the rows differ in length.
//
// It considers every combination, at a cost of O(k·clients) each at worst. When
// the costs are distances, a few remote clients rule out nearly all of them, at
// about O(k) each, and one that is not ruled out costs about O(clients), also when
// k is large. Memory is O(sites + clients).
func Centers[C cmp.Ordered](costs [][]C, k int) (chosen []int, worst C, ok bool) {
	checkSizes("Centers", len(costs), k)
	clients := countClients(costs)
	switch {
	case k > len(costs), k == 0 && clients > 0:
		return nil, worst, false
	case clients == 0:
		return ascending(k), worst, true
	}

	search := centerSearch[C]{
		costs:    costs,
		sites:    make([]int, k),
		isChosen: make([]bool, len(costs)),
		server:   make([]int, clients),
		suspects: []int{0},
	}
	sites := ascending(k)
	for more := true; more; more = nextCombination(sites, len(costs)) {
		search.choose(sites)
		if ok && !search.servesSuspects(worst) {
			continue
		}
		cost := search.worstCost()
		if !ok || cheaper(cost, worst) {
			chosen = append(chosen[:0], sites...)
			worst = cost
			ok = true
		}
	}
	return chosen, worst, true
}

// cheaper is a < b, with NaN as the highest cost.
func cheaper[C cmp.Ordered](a, b C) bool { return isNaN(b) && !isNaN(a) || a < b }

func isNaN[C cmp.Ordered](v C) bool { return v != v }

// countClients returns the length of the rows, and panics if they differ.
func countClients[C cmp.Ordered](costs [][]C) int {
	if len(costs) == 0 {
		return 0
	}
	clients := len(costs[0])
	for site, row := range costs {
		if len(row) != clients {
			panic(fmt.Sprintf("combin.Centers: site %d has %d costs, but site 0 has %d", site, len(row), clients))
		}
	}
	return clients
}

// A centerSearch finds the cost of one choice of sites after another. Each choice is
// much like the last, so it remembers which clients and sites decided the earlier ones.
type centerSearch[C cmp.Ordered] struct {
	costs    [][]C
	sites    []int  // the present choice
	isChosen []bool // by site
	// server holds, by client, the site last found to be its cheapest. While that site
	// stays chosen, it bounds the client's cost without checking the other sites.
	server []int
	// suspects are the clients that some choice has served worst, the most
	// recently useful first. There is at least one.
	suspects []int
}

func (s *centerSearch[C]) choose(sites []int) {
	for _, site := range s.sites {
		s.isChosen[site] = false
	}
	for i, site := range sites {
		s.sites[i] = site
		s.isChosen[site] = true
	}
}

// servesSuspects reports whether every suspect pays less than limit. One that does
// not moves to the front, since it is likely to rule out the next choice too.
func (s *centerSearch[C]) servesSuspects(limit C) bool {
	for i, client := range s.suspects {
		site := s.server[client]
		if s.isChosen[site] && cheaper(s.costs[site][client], limit) {
			continue
		}
		if cheaper(s.price(client), limit) {
			continue
		}
		if i > 0 {
			copy(s.suspects[1:], s.suspects[:i])
			s.suspects[0] = client
		}
		return false
	}
	return true
}

// worstCost returns the most that any client pays. If no suspect pays that much, a
// client that does becomes one.
func (s *centerSearch[C]) worstCost() C {
	// The suspects go first, to raise worst early: most other clients can then be
	// skipped.
	worst := s.price(s.suspects[0])
	for _, client := range s.suspects[1:] {
		worst = s.raise(worst, client)
	}

	// The site that serves one client within worst tends to serve those that follow.
	culprit := -1
	row := s.costs[s.sites[0]]
	for client := skipWithin(row, 0, worst); client < len(row); client = skipWithin(row, client+1, worst) {
		raised := s.raise(worst, client)
		if cheaper(worst, raised) {
			worst = raised
			culprit = client
		}
		row = s.costs[s.server[client]]
	}
	if culprit >= 0 {
		s.suspects = slices.Insert(s.suspects, 0, culprit)
	}
	return worst
}

// raise returns the greater of worst and what the client pays. Afterwards the
// client's server is a chosen site.
func (s *centerSearch[C]) raise(worst C, client int) C {
	site := s.server[client]
	if s.isChosen[site] && !cheaper(worst, s.costs[site][client]) {
		return worst
	}
	cost := s.price(client)
	if cheaper(worst, cost) {
		return cost
	}
	return worst
}

// price returns the client's least cost among the chosen sites, and makes that site
// its server.
func (s *centerSearch[C]) price(client int) C {
	cheapest := s.sites[0]
	least := s.costs[cheapest][client]
	for _, site := range s.sites[1:] {
		cost := s.costs[site][client]
		if cheaper(cost, least) {
			cheapest = site
			least = cost
		}
	}
	s.server[client] = cheapest
	return least
}

// skipWithin returns the first index from i on where row exceeds limit, or
// len(row).
func skipWithin[C cmp.Ordered](row []C, i int, limit C) int {
	for j, cost := range row[i:] {
		if cheaper(limit, cost) {
			return i + j
		}
	}
	return len(row)
}
