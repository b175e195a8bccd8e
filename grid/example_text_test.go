package grid_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/grid"
)

func ExampleParseLines() {
	g, _ := grid.ParseLines("####\n#@$.#\n #####\n", '~')
	fmt.Println(g)
	// Output:
	// ####~~
	// #@$.#~
	//  #####
}

func ExampleParseFloats() {
	g, _ := grid.ParseFloats[float64]("# heights\n0.0e+00 2.5e+00\n-1 .25\n")
	fmt.Printf("%.2f\n", g.Transposed())
	// Output:
	//  0.00 -1.00
	//  2.50  0.25
}

func ExampleParseCSV() {
	// As pandas saves a table: with a header and an index column.
	heights, err := grid.ParseCSV(",0,1,2\n0,5,5,7\n1,4,9,8\n", strconv.Atoi)
	fmt.Println(heights, err)

	// Empty fields are data if the function accepts them.
	isWall := func(field string) (bool, error) { return field == "x", nil }
	walls, err := grid.ParseCSV("x;;x\n;;x\n", isWall)
	fmt.Println(walls, err)
	// Output:
	// 5 5 7
	// 4 9 8 <nil>
	//  true false  true
	// false false  true <nil>
}

func ExampleReader_Block() {
	r := grid.NewReader(strings.NewReader("#..\n.@.\n\n>>v<\n"))
	room := r.Block(' ')
	fmt.Println(room.Rows(), room.Cols(), r.Word(), r.Err())
	// Output: 2 3 >>v< <nil>
}

func ExampleReader_IntBlock() {
	r := grid.NewReader(strings.NewReader("1 2\n3 4\n\n5 6\n7 8\n"))
	for r.More() {
		board := r.IntBlock()
		fmt.Println(board.Row(0), board.Row(1))
	}
	// Output:
	// [1 2] [3 4]
	// [5 6] [7 8]
}

func ExampleReader_IntList() {
	r := grid.NewReader(strings.NewReader("3\n100\n200 300\n"))
	fmt.Println(r.IntList(r.Int()))
	// Output: [100 200 300]
}

func ExampleReader_Point() {
	r := grid.NewReader(strings.NewReader("1 1\n2 5\n"))
	start, goal := r.Point(1), r.Point(1)
	fmt.Println(start, goal)
	// Output: (0,0) (1,4)
}

func ExampleReader_Line() {
	r := grid.NewReader(strings.NewReader("The old mine\n1 3\n.#.\n"))
	title := r.Line()
	fmt.Printf("%s: %v\n", title, r.Bytes(r.Int(), r.Int()))
	// Output: The old mine: .#.
}

func ExampleReader_Must() {
	defer func() { fmt.Println("panic:", recover()) }()
	r := grid.NewReader(strings.NewReader("2 x\n")).Must()
	fmt.Println(r.Int() * r.Int())
	// Output: panic: line 1, column 3: expected a number, found 'x'
}

func ExampleWriteInts() {
	g, _ := grid.FromRows([][]int{{0, -1, 10}, {200, 3, 4}})
	if err := grid.WriteInts(os.Stdout, g); err != nil {
		fmt.Println(err)
	}
	// Output:
	// 0 -1 10
	// 200 3 4
}

func ExampleGrid_Equal() {
	a, _ := grid.FromRows([][][]string{{{"key", "lamp"}, nil}})
	b := a.Clone()
	fmt.Println(a.Equal(b))
	b.Set(grid.Pt(0, 1), []string{"rope"})
	fmt.Println(a.Equal(b))
	// Output:
	// true
	// false
}

func ExampleKey_Equal() {
	g, _ := grid.Parse("ab\nba")
	fmt.Println(grid.KeyOf(g).Equal(grid.KeyOf(g.Transposed())))
	// Output: true
}

func ExampleMask_MarshalJSON() {
	seen := grid.NewMask(2, 2)
	seen.Set(grid.Pt(0, 1), true)
	data, _ := json.Marshal(seen)
	fmt.Println(string(data))
	// Output: [[false,true],[false,false]]
}

func ExampleMask_UnmarshalJSON() {
	var seen grid.Mask
	err := json.Unmarshal([]byte("[[false,true,true]]"), &seen)
	fmt.Println(&seen, err)
	// Output: .## <nil>
}

func ExampleKey_MarshalJSON() {
	g, _ := grid.ParseDigits("12\n30")
	data, _ := json.Marshal(grid.KeyOf(g))
	fmt.Println(string(data))
	// Output: [[1,2],[3,0]]
}

func ExampleKey_UnmarshalJSON() {
	var key grid.Key[int]
	err := json.Unmarshal([]byte("[[1,2,0]]"), &key)
	fmt.Println(key.Grid(), err)
	// Output: 1 2 0 <nil>
}
