package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestSample(t *testing.T) {
	t.Parallel()
	// The doors force the order a, b, c: 4+8+10 steps.
	check.Answers(t, run, check.Sample(t), "22")
}

func TestRules(t *testing.T) {
	t.Parallel()
	for row, want := range map[string]string{
		"@..":     "0",
		"@Aa":     "-1", // a key behind its own door
		"@Ba":     "-1", // a door without a key
		"@#a":     "-1",
		"a@..a":   "1", // one copy is enough
		"z..@a":   "5", // the nearer end first
		"aZ@...z": "10",
	} {
		check.Answers(t, run, fmt.Sprintln(1, len(row))+row, want)
	}
}

func TestGivesUp(t *testing.T) {
	t.Parallel()
	maze, err := grid.Parse("abcdefghi\njklm@nopq\nrstuvwxyz")
	check.NoError(t, err)
	if _, err := solve(maze, 1000); !errors.Is(err, bfs.ErrMaxStates) {
		t.Fatalf("error %v; want %v", err, bfs.ErrMaxStates)
	}
}

// vault returns a maze without loops of 81x81 cells, with 26 keys and their doors. Each key
// is dug earlier than its door, and so is not behind it.
func vault(seed int) *grid.Grid[byte] {
	rng := gridtest.Rand(seed)
	maze := grid.NewFunc(81, 81, func(grid.Point) byte { return wall })
	rooms := []grid.Point{grid.Pt(41, 41)}
	maze.Set(rooms[0], walker)
	for way := slices.Clone(rooms); len(way) > 0; {
		at := way[len(way)-1]
		moves := slices.DeleteFunc(grid.Diamond(1), func(m grid.Point) bool { return maze.AtOr(at.Add(m.Mul(2)), floor) != wall })
		if len(moves) == 0 {
			way = way[:len(way)-1]
			continue
		}
		move := moves[rng.IntN(len(moves))]
		next := at.Add(move.Mul(2))
		maze.Set(at.Add(move), floor)
		maze.Set(next, floor)
		way, rooms = append(way, next), append(rooms, next)
	}
	places := rng.Perm(len(rooms) - 1)
	for i := range 26 {
		pair := places[2*i : 2*i+2]
		maze.Set(rooms[1+slices.Min(pair)], 'a'+byte(i))
		maze.Set(rooms[1+slices.Max(pair)], 'A'+byte(i))
	}
	return maze
}

// This vault takes four million states. A plain search with a map gives the same answer.
func TestAFullSizedVault(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	check.Answers(t, run, "81 81\n"+vault(0).String(), "3080")
}

// With one key, the answer is the length of a route, which the corpus gives for a maze.
func TestCorpus(t *testing.T) {
	t.Parallel()
	name := check.Corpus(t, "movingai/maze512-1-0.map")[0]
	_, picture, _ := strings.Cut(check.ReadFile(t, name), "map")
	routes := strings.Split(strings.TrimSpace(check.ReadFile(t, name+".scen")), "\n")[1:]
	for i := 0; i < len(routes); i += 3000 {
		maze, err := grid.Parse(strings.ReplaceAll(picture, "@", "#"))
		check.NoError(t, err)
		var start, key grid.Point
		var want string
		_, err = fmt.Sscan(strings.Join(strings.Fields(routes[i])[4:], " "), &start.Col, &start.Row, &key.Col, &key.Row, &want)
		check.NoError(t, err)
		maze.Set(start, walker)
		maze.Set(key, 'k')
		check.Answers(t, run, fmt.Sprintln(maze.Rows(), maze.Cols())+maze.String(), want)
	}
}

func TestBadInput(t *testing.T) {
	t.Parallel()
	check.Refuses(t, run, map[string]string{
		"1 2\n.a": "0 starts",
		"1 2\n@@": "2 starts",
		"1 2\n@1": "line 2, column 2",
		"1 3\n@a": "line 2",
	})
}

func TestDamagedInput(t *testing.T) { check.Survives(t, run, check.Sample(t)) }

func TestExitStatus(t *testing.T) { check.Exits(t, main, 1) }
