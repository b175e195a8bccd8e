module github.com/gridkit/gridkit/benchmarks

go 1.25.9

require (
	codeberg.org/anaseto/gruid v0.28.0
	github.com/gridkit/gridkit v0.0.0
	gonum.org/v1/gonum v0.18.0
)

require (
	github.com/google/go-cmp v0.7.0 // indirect
	golang.org/x/exp v0.0.0-20250620022241-b7579e27df2b // indirect
)

replace github.com/gridkit/gridkit => ..
