// Package render draws grids: as text for a terminal, as a PNG, and as an
// animated GIF.
//
// Begin with a [Picture]. [Maze] makes one from a grid of characters, [HeatMap] from
// a field of distances and [RegionMap] from labels; for any other grid, say how a
// value looks with [grid.Map]. Lay paths, a region or distances ([Picture.WithHeat])
// over it, and write it out:
//
//	picture := render.Maze(maze)
//	picture.Path = path
//	err := picture.Print(os.Stdout) // or picture.WritePNG(file)
//
// [WriteGIF] animates a sequence of pictures. The colours of [Hue] and [Heat] stay
// apart for colour-blind readers. The exact look of a picture may change from one
// release to the next.
//
// # Goroutines
//
// Drawing changes nothing, so any number of goroutines may draw a Picture whose
// cells and slices none is changing.
package render
