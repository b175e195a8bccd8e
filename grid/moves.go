package grid

// The four steps.
var (
	Up    = Point{-1, 0}
	Left  = Point{0, -1}
	Right = Point{0, 1}
	Down  = Point{1, 0}
)

// Sets of moves, each in reading order. They are shared: do not change them.
var (
	Orthogonal = []Point{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}
	Diagonal   = []Point{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}
	King       = []Point{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}
	Knight     = []Point{{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}
)
