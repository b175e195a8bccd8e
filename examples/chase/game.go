package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/sim"
)

const (
	monsterCount = 200
	monsterSpeed = 3 // the cost that a monster can pay each tick
	sightRadius  = 30
	wallReach    = 6 // the most rows and columns that a new wall spans
)

type monster struct {
	at     grid.Point
	energy int // saved up for the next step
}

type game struct {
	rng   *rand.Rand
	level *grid.Grid[tile]
	open  *grid.Mask // the cells that are not walls

	player, waypoint  grid.Point
	routes            *bfs.JumpPointSearch
	route             []grid.Point // from the player towards the waypoint
	inSight, explored *grid.Mask

	monsters []monster
	field    *bfs.Search[grid.Point] // from the player

	ticks, bites int
}

func newGame(seed uint64) *game {
	g := &game{rng: rand.New(rand.NewPCG(seed, 0)), inSight: grid.NewMask(side, side), explored: grid.NewMask(side, side)}
	g.level = newLevel(g.rng)
	g.open = grid.MaskOf(g.level, func(t tile) bool { return t != wall })
	g.routes = bfs.JumpPoint(g.open, grid.King)
	g.field = bfs.Terrain(g.level, grid.King, stepCost).NoCornerCutting()
	g.player = g.anyOpenCell()
	g.waypoint = g.anyOpenCell()
	for range monsterCount {
		g.monsters = append(g.monsters, monster{at: g.anyOpenCell()})
	}
	g.look()
	return g
}

func (g *game) anyCell() grid.Point { return g.level.Point(g.rng.IntN(g.level.Len())) }

// anyOpenCell always finds one, since no wall goes up on the player.
func (g *game) anyOpenCell() grid.Point {
	for {
		if p := g.anyCell(); g.open.At(p) {
			return p
		}
	}
}

func (g *game) playUntil(ticks int) {
	for g.ticks < ticks {
		g.ticks++
		g.raiseWall()
		g.movePlayer()
		g.look()
		g.moveMonsters()
	}
}

// raiseWall builds a short straight wall, with a gap wherever someone stands.
func (g *game) raiseWall() {
	from := g.anyCell()
	to := from.Add(grid.Pt(g.rng.IntN(wallReach), g.rng.IntN(2*wallReach-1)-wallReach+1))
	for p := range grid.Line(from, to) {
		occupied := p == g.player || slices.ContainsFunc(g.monsters, func(m monster) bool { return m.at == p })
		if g.level.In(p) && !occupied {
			g.level.Set(p, wall)
			g.open.Set(p, false)
			g.routes.Set(p, false)
		}
	}
}

// movePlayer gets as close to the waypoint as the walls allow, and then picks another.
func (g *game) movePlayer() {
	g.route, _, _ = g.routes.From(g.player).RouteClosest(g.waypoint)
	if len(g.route) == 1 {
		g.waypoint = g.anyOpenCell()
		return
	}
	g.route = g.route[1:]
	g.player = g.route[0]
}

func (g *game) look() {
	g.inSight.Clear()
	sim.Visible(g.inSight, g.open, g.player, sightRadius)
	g.explored.Or(g.inSight)
}

// moveMonsters walks each monster back along the path from the player to it,
// so a monster pays for the cell that it leaves.
func (g *game) moveMonsters() {
	g.field.From(g.player)
	for i := range g.monsters {
		m := &g.monsters[i]
		if next, ok := g.field.Parent(m.at); ok {
			m.energy += monsterSpeed
			if cost, _ := stepCost(m.at.Sub(next), g.level.At(m.at)); cost <= m.energy {
				m.energy -= cost
				m.at = next
			}
		}
		if m.at == g.player {
			g.bites++
			*m = monster{at: g.anyOpenCell()}
		}
	}
}

func (g *game) monstersInSight() []grid.Point {
	var cells []grid.Point
	for _, m := range g.monsters {
		if g.inSight.At(m.at) {
			cells = append(cells, m.at)
		}
	}
	return cells
}

func (g *game) summary() string {
	return fmt.Sprintf("tick %d, bites %d, monsters in sight %d, cells explored %d",
		g.ticks, g.bites, len(g.monstersInSight()), g.explored.Count())
}
