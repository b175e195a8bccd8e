package combin

import (
	"cmp"
	"fmt"
	"slices"
)

// Centers solves the k-center problem exactly. Given costs[site][client], it
// chooses k sites so that the worst-served client is served as well as can be:
// each client pays its least cost among the chosen sites, and worst, the most
// that any client pays, is least. Among equal choices it returns the first in
// the order of [Combinations]. The slice is the caller's to keep.
//
// ok is false if k exceeds the number of sites, or if k is 0 and there is a
// client. With no clients, the first k sites are chosen and worst is the zero
// value. Where a site cannot serve a client, give a cost above all others, and
// look for it in worst. Costs are ordered by [cmp.Less], so a NaN is the least.
// Centers panics if k is negative or the rows differ in length.
//
// It considers every combination, at a cost of O(k·clients) each at worst. When
// the costs are distances, a few remote clients rule out nearly all of them, at
// about O(k) each.
func Centers[C cmp.Ordered](costs [][]C, k int) (chosen []int, worst C, ok bool) {
	checkSizes("Centers", len(costs), k)
	clients := 0
	for site, row := range costs {
		if clients = len(costs[0]); len(row) != clients {
			panic(fmt.Sprintf("combin.Centers: site %d has %d costs, but site 0 has %d", site, len(row), clients))
		}
	}
	switch {
	case k > len(costs), k == 0 && clients > 0:
		return nil, worst, false
	case clients == 0:
		return ascending(k), worst, true
	}

	// The clients that have been served worst so far, most recently useful first.
	remote := []int{0}
	for rows, sites := make([][]C, k), ascending(k); ; {
		for i, site := range sites {
			rows[i] = costs[site]
		}
		if !ok || servesAll(rows, remote, worst) {
			client, cost, known := worstServed(rows, remote)
			if !known {
				remote = slices.Insert(remote, 0, client)
			}
			if !ok || cmp.Less(cost, worst) {
				chosen, worst, ok = append(chosen[:0], sites...), cost, true
			}
		}
		if !nextCombination(sites, len(costs)) {
			return chosen, worst, true
		}
	}
}

// servesAll reports whether each of the clients has a cost below limit in some
// row. If one has not, it moves to the front, since it is likely to rule out the
// next combination too.
func servesAll[C cmp.Ordered](rows [][]C, clients []int, limit C) bool {
next:
	for i, client := range clients {
		for _, row := range rows {
			if cmp.Less(row[client], limit) {
				continue next
			}
		}
		if i > 0 {
			copy(clients[1:], clients[:i])
			clients[0] = client
		}
		return false
	}
	return true
}

// worstServed returns a client whose least cost among the rows is greatest,
// that cost, and whether the client is one of the suspects, of which there must
// be at least one.
func worstServed[C cmp.Ordered](rows [][]C, suspects []int) (client int, worst C, suspected bool) {
	for i, c := range suspects {
		if _, cost := cheapest(rows, c); i == 0 || cmp.Less(worst, cost) {
			client, worst = c, cost
		}
	}
	suspected = true
	// One row that serves a client within worst is enough to pass over it, and
	// the row that served one client tends to serve those that follow.
	row := rows[0]
	for c := skipWithin(row, 0, worst); c < len(row); c = skipWithin(row, c+1, worst) {
		var cost C
		if row, cost = cheapest(rows, c); cmp.Less(worst, cost) {
			client, worst, suspected = c, cost, false
		}
	}
	return client, worst, suspected
}

// skipWithin returns the first index from i on where row exceeds limit, or
// len(row).
func skipWithin[C cmp.Ordered](row []C, i int, limit C) int {
	for j, cost := range row[i:] {
		if cmp.Less(limit, cost) {
			return i + j
		}
	}
	return len(row)
}

// cheapest returns the row in which the client's cost is least, and that cost.
func cheapest[C cmp.Ordered](rows [][]C, client int) ([]C, C) {
	at, least := 0, rows[0][client]
	for i := 1; i < len(rows); i++ {
		if cost := rows[i][client]; cmp.Less(cost, least) {
			at, least = i, cost
		}
	}
	return rows[at], least
}
