package problems

import "github.com/gridkit/gridkit/grid"

// A format is a judge's text for a case and for its answer.
type format struct {
	read  func(*caseReader) Case
	solve func(Case) ([]int, error)
	// skipAnswer reads what may be the answer to a case, or a part of it, and
	// reports whether it is like one.
	skipAnswer func(*grid.Reader) bool
}

func skipLoneNumber(r *grid.Reader) bool { return len(r.IntLine(1)) == 1 }

var sharkFormat = format{
	read: func(in *caseReader) Case {
		side := in.header(1)[0]
		return Case{Board: in.board(side, side, seaRule, checkSea)}
	},
	solve: func(c Case) ([]int, error) {
		hunt, err := SolveBabyShark(c.Board)
		return []int{hunt.Seconds}, err
	},
	skipAnswer: skipLoneNumber,
}

var monkeyFormat = format{
	read: func(in *caseReader) Case {
		jumps := in.header(1)[0]
		in.checkValue(0, checkCount("jumps", jumps))
		size := in.header(2) // width first
		return Case{Count: jumps, Board: in.board(size[1], size[0], fieldRule, checkField)}
	},
	solve: func(c Case) ([]int, error) {
		route, err := SolveHorseMonkey(c.Board, c.Count)
		return []int{route.Moves}, err
	},
	skipAnswer: skipLoneNumber,
}

var labFormat = format{
	read: func(in *caseReader) Case {
		size := in.header(2)
		return Case{Board: in.board(size[0], size[1], labRule, checkLab)}
	},
	solve: func(c Case) ([]int, error) {
		containment, err := SolveLaboratory(c.Board)
		return []int{containment.Safe}, err
	},
	skipAnswer: skipLoneNumber,
}

var lab2Format = format{
	read: func(in *caseReader) Case {
		header := in.header(2)
		side, viruses := header[0], header[1]
		check := func(lab *grid.Grid[int]) error { return checkLab2(lab, viruses) }
		return Case{Count: viruses, Board: in.board(side, side, lab2Rule, check)}
	},
	solve: func(c Case) ([]int, error) {
		outbreak, err := SolveLaboratory2(c.Board, c.Count)
		return []int{outbreak.Seconds}, err
	},
	skipAnswer: skipLoneNumber,
}

var ruinsFormat = format{
	read: func(in *caseReader) Case {
		const side = 5
		header := in.header(2)
		turns, pieces := header[0], header[1]
		in.checkValue(0, checkCount("turns", turns))
		in.checkValue(1, checkWallLength(pieces))
		c := Case{Count: turns, Board: in.board(side, side, siteRule, siteRule.check)}
		for p, v := range in.digits(1, pieces).All() {
			in.checkValue(p.Col, checkPiece(p.Col, v))
			c.Wall = append(c.Wall, v)
		}
		return c
	},
	solve: func(c Case) (scores []int, err error) {
		dig, err := SolveAncientRuins(c.Board, c.Count, c.Wall)
		for _, turn := range dig.Turns {
			scores = append(scores, turn.Score)
		}
		return scores, err
	},
	skipAnswer: func(r *grid.Reader) bool { return r.Int() >= groupSize },
}
