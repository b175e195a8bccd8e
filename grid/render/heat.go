package render

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/gridkit/gridkit/grid"
)

// heatStops get steadily darker. The last still has a contrast of 3 to 1 with a wall, which
// is what WCAG asks of graphics.
var heatStops = [...]color.RGBA{
	{252, 232, 80, 255},
	{148, 204, 90, 255},
	{62, 172, 133, 255},
	{45, 134, 168, 255},
	{55, 90, 200, 255},
}

// There are few enough shades that a heat map and what lies on it fit the palette of a GIF.
const (
	shadesPerStop = 24
	lastShade     = shadesPerStop * (len(heatStops) - 1)
)

// Heat returns the colour of v on a scale from yellow at least, through green, to
// dark blue at most. The scale darkens all the way, so its order shows to
// colour-blind readers and in grey. A value off the scale takes the nearer end, and if
// the ends are equal, that value is yellow. Heat panics if least exceeds most.
func Heat(v, least, most int) color.RGBA {
	switch {
	case least > most:
		panic(fmt.Sprintf("render: a heat scale from %d down to %d", least, most))
	case v <= least:
		return heatStops[0]
	}
	share := min(1, float64(span(least, v))/float64(span(least, most)))
	shade := int(math.Round(share * float64(lastShade)))
	stop := min(shade/shadesPerStop, len(heatStops)-2)
	return blend(heatStops[stop], heatStops[stop+1], shade-stop*shadesPerStop, shadesPerStop)
}

// span returns high - low, which may not fit an int.
func span(low, high int) uint { return uint(high) - uint(low) }

// HeatMap returns a picture of a field of numbers, such as bfs.Distances gives.
// A cell shows its number, on the [Heat] scale from the least to the greatest, and
// the legend gives that scale. A cell equal to unreached is no part of the scale,
// and is drawn as a [Wall]; to tell such cells from real walls, use [Picture.WithHeat].
// The cells are new, and take linear time to make.
func HeatMap(field *grid.Grid[int], unreached int) Picture {
	cells := grid.New[Cell](field.Rows(), field.Cols())
	cells.Fill(wallCell)
	return Picture{Cells: cells, Legend: paintHeat(cells, field, unreached, wallCell)}
}

// WithHeat returns p with a field of numbers laid over it, as [HeatMap] draws them. A
// cell equal to unreached keeps its look, so floor that a search missed differs from a
// wall. A piece stays too, and the ground under it gets the colour of its number.
//
// The cells and the legend are new, and take linear time to make. WithHeat panics if
// field and p.Cells differ in shape.
func (p Picture) WithHeat(field *grid.Grid[int], unreached int) Picture {
	p = p.checked()
	if p.Cells.Rows() != field.Rows() || p.Cells.Cols() != field.Cols() {
		panic(fmt.Sprintf("render: WithHeat of a %dx%d field on a %dx%d picture", field.Rows(), field.Cols(), p.Cells.Rows(), p.Cells.Cols()))
	}
	p.Cells = p.Cells.Clone()
	p.Legend = slices.Concat(p.Legend, paintHeat(p.Cells, field, unreached, floorCell))
	return p
}

// paintHeat paints the cells that field reaches, and returns the legend. If any
// other cell looks like missed, the legend explains that look as "not reached".
func paintHeat(cells *grid.Grid[Cell], field *grid.Grid[int], unreached int, missed Cell) (legend []LegendEntry) {
	least, most := math.MaxInt, math.MinInt
	for _, v := range field.All() {
		if v != unreached {
			least, most = min(least, v), max(most, v)
		}
	}
	anyMissed := false
	for at, v := range field.All() {
		cell := cells.At(at)
		if v == unreached {
			anyMissed = anyMissed || cell == missed
			continue
		}
		cell.Ground = Heat(v, least, most)
		if !present(cell.Piece) {
			cell.Text = strconv.Itoa(v)
		}
		cells.Set(at, cell)
	}
	if least <= most {
		legend = heatLegend(least, most)
	}
	if anyMissed {
		legend = append(legend, LegendEntry{missed, "not reached"})
	}
	return legend
}

func heatLegend(least, most int) (legend []LegendEntry) {
	whole := span(least, most)
	parts := max(1, min(whole, uint(len(heatStops)-1)))
	for i := range min(whole, parts) + 1 {
		v := least + int(whole/parts*i+whole%parts*i/parts) // whole*i/parts may overflow
		legend = append(legend, LegendEntry{Cell{Ground: Heat(v, least, most)}, strconv.Itoa(v)})
	}
	return legend
}
