package main

import (
	"image/gif"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

// legal reports whether one move leads from p to q, and cuts no corner.
func (g *game) legal(p, q grid.Point) bool {
	box := []grid.Point{q, grid.Pt(p.Row, q.Col), grid.Pt(q.Row, p.Col)}
	return p.Chebyshev(q) == 1 && !slices.ContainsFunc(box, func(c grid.Point) bool { return g.level.AtOr(c, wall) == wall })
}

func TestEveryStepIsOnACheapestWay(t *testing.T) {
	t.Parallel()
	g := newGame(1)
	plain := bfs.Weighted(func(p grid.Point, _ int, visit func(grid.Point, int)) {
		for q, to := range g.level.Neighbors(p, grid.King) {
			if cost, _ := stepCost(q.Sub(p), to); g.legal(p, q) {
				visit(q, cost)
			}
		}
	}).Indexed(g.level.Len(), g.level.Index)
	steps, openAtFirst := 0, g.open.Count()
	for tick := range 8 {
		player, monsters, bites := g.player, slices.Clone(g.monsters), g.bites
		g.playUntil(tick + 1)
		if !g.legal(player, g.player) {
			t.Fatalf("the player made an illegal move from %v to %v", player, g.player)
		}
		plain.From(g.player)
		leaps := 0
		for i, before := range monsters {
			from, to := before.at, g.monsters[i].at
			switch cost, _ := stepCost(from.Sub(to), g.level.At(from)); {
			case from == to:
			case g.legal(from, to):
				steps++
				check.Equal(t, plain.DistOr(from, -1), plain.DistOr(to, -1)+cost, "the distance before the step from %v to %v", from, to)
			default:
				leaps++
			}
		}
		check.Equal(t, leaps, g.bites-bites, "the monsters that start again")
	}
	if steps < monsterCount || g.open.Count() >= openAtFirst {
		t.Fatalf("monsters took %d steps, and the open cells went from %d to %d", steps, openAtFirst, g.open.Count())
	}
}

func TestAWalledInPlayerIsSafe(t *testing.T) {
	t.Parallel()
	g := newGame(1)
	g.player = grid.Pt(0, 0)
	g.level.Window(g.player, 3, 3).Fill(grass)
	g.monsters = []monster{{at: grid.Pt(1, 1)}}
	g.level.Set(grid.Down, wall)
	g.level.Set(grid.Right, wall)
	for range 5 {
		g.moveMonsters()
	}
	check.Equal(t, g.bites, 0, "bites across a corner")

	g.level.Set(grid.Right, grass)
	for range 4 { // two straight steps
		g.moveMonsters()
	}
	check.Equal(t, g.bites, 1, "bites once a wall is gone")
}

func TestAnimationShowsTheSameGame(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "chase.gif")
	var plain, animated strings.Builder
	check.NoError(t, run(options{ticks: 3, seed: 2}, &plain))
	check.NoError(t, run(options{ticks: 3, seed: 2, gif: file}, &animated))
	check.Contains(t, plain.String(), "tick 3,")
	check.Equal(t, animated.String(), plain.String(), "the summary")
	animation, err := gif.DecodeAll(strings.NewReader(check.ReadFile(t, file)))
	check.NoError(t, err)
	check.Equal(t, len(animation.Image), 4, "frames")
}

func TestUnwritableFile(t *testing.T) {
	t.Parallel()
	check.Error(t, run(options{gif: filepath.Join(t.TempDir(), "absent", "chase.gif")}, io.Discard), "chase.gif")
}

func TestExitStatus(t *testing.T) { check.Exits(t, main, 0, "-ticks", "1") }

func TestUsage(t *testing.T) { check.Exits(t, main, 2, "-ticks", "-1") }
