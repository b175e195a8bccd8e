// Chase plays a game with no screen: 200 monsters hunt a player over a 256x256 level.
//
// Usage:
//
//	chase [-ticks N] [-seed N] [-gif FILE]
//
// Each tick a new wall goes up, the player takes a step towards a random place and
// looks around, and the monsters come closer. One search from the player guides them
// all. They move like kings, cut no corner, and are slow in mud. A monster that gets to
// the player bites, and starts again somewhere else.
//
// The program prints how the game went. With -gif it also animates it.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
)

type options struct {
	ticks int
	seed  uint64
	gif   string
}

func main() {
	var o options
	flag.IntVar(&o.ticks, "ticks", 200, "how long to play")
	flag.Uint64Var(&o.seed, "seed", 1, "seed of the level and of all that is random")
	flag.StringVar(&o.gif, "gif", "", "write an animation to `file`")
	flag.Parse()
	if flag.NArg() > 0 || o.ticks < 0 {
		fmt.Fprintln(os.Stderr, "usage: chase [-ticks N] [-seed N] [-gif FILE], with N from 0 up")
		os.Exit(2)
	}
	if err := run(o, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "chase:", err)
		os.Exit(1)
	}
}

func run(o options, out io.Writer) error {
	g := newGame(o.seed)
	if o.gif == "" {
		g.playUntil(o.ticks)
	} else if err := animate(g, o.ticks, o.gif); err != nil {
		return err
	}
	_, err := fmt.Fprintln(out, g.summary())
	return err
}
