package grid

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// MarshalJSON encodes g as an array of rows, each an array of cells:
// [[1,2],[3,4]]. Bytes are numbers like any others. A grid with no rows is [],
// which does not record its width.
//
// The receiver is a value so that a Grid held by value is encoded too.
func (g Grid[T]) MarshalJSON() ([]byte, error) {
	// Pointers keep package json from turning a row of bytes into base64.
	text, pointers := []byte{'['}, make([]*T, g.Cols())
	for r := range g.Rows() {
		for c := range pointers {
			pointers[c] = &g.Row(r)[c]
		}
		row, err := json.Marshal(pointers)
		if err != nil {
			return nil, fmt.Errorf("grid: row %d: %w", r, err)
		}
		if r > 0 {
			text = append(text, ',')
		}
		text = append(text, row...)
	}
	return append(text, ']'), nil
}

// UnmarshalJSON makes g the grid that [Grid.MarshalJSON] encoded. It gives g new
// cells, so windows taken before keep the old ones. Rows that are not arrays or
// differ in length are an error. After an error, or a JSON null, g is unchanged.
func (g *Grid[T]) UnmarshalJSON(data []byte) error {
	decoded, err := decodeJSON[T](data)
	if decoded != nil {
		*g = *decoded
	}
	return err
}

// decodeJSON returns the grid that data encodes, or nil for null.
func decodeJSON[T any](data []byte) (*Grid[T], error) {
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return nil, errors.New("grid: expected an array of rows, found an object; no cells are stored in {}")
	}
	var encoded []json.RawMessage
	if err := json.Unmarshal(data, &encoded); err != nil {
		return nil, fmt.Errorf("grid: expected an array of rows: %w", err)
	}
	if encoded == nil {
		return nil, nil
	}
	rows := make([][]T, len(encoded))
	for r, row := range encoded {
		if row[0] != '[' {
			return nil, fmt.Errorf("grid: row %d: expected an array, found %.20s", r, row)
		}
		if err := json.Unmarshal(row, &rows[r]); err != nil {
			return nil, fmt.Errorf("grid: row %d: %w", r, err)
		}
	}
	return FromRows(rows)
}

// MarshalJSON encodes m as a [Grid] of bools is encoded: [[true,false],[false,false]].
func (m Mask) MarshalJSON() ([]byte, error) { return FromMask(&m, true, false).MarshalJSON() }

// UnmarshalJSON makes m the mask that [Mask.MarshalJSON] encoded, with the errors of
// [Grid.UnmarshalJSON]. After an error, or a JSON null, m is unchanged.
func (m *Mask) UnmarshalJSON(data []byte) error {
	g, err := decodeJSON[bool](data)
	if g != nil {
		*m = *MaskOf(g, func(on bool) bool { return on })
	}
	return err
}

// MarshalJSON encodes k as its [Grid] is encoded.
func (k Key[T]) MarshalJSON() ([]byte, error) { return k.Grid().MarshalJSON() }

// UnmarshalJSON is like [Mask.UnmarshalJSON] for a key.
func (k *Key[T]) UnmarshalJSON(data []byte) error {
	g, err := decodeJSON[T](data)
	if g != nil {
		*k = KeyOf(g)
	}
	return err
}
