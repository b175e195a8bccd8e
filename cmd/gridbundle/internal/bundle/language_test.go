package bundle

import "testing"

func TestFeaturesOfGo126(t *testing.T) {
	t.Parallel()
	needGo(t, "go1.26")
	const (
		self       = "package main\ntype A[T A[T]] interface{ Add(T) T }\n"
		constraint = "type B interface{ M() A[B] }\n"
		generic    = "type A[T B] struct{}\n"
		useSelf    = "func f[T A[T]](T) {}\ntype N int\nfunc (n N) Add(N) N { return n }\nfunc main() { f(N(0)) }"
		useGeneric = "func main() { _ = A[B]{} }"
	)
	checkRefusals(t, "go1.26", []refusalCase{
		{"self", "go1.22", self + useSelf, []string{"main.go:2:10: a constraint that leads back to A requires go1.26"}},
		{"selflater", "go1.25", self + useSelf, []string{"requires go1.26"}},
		{"selfallowed", "go1.26", self + useSelf, nil},
		{"selfdropped", "go1.22", self + "func main() {}", nil},
		{"mutual", "go1.22", "package main\ntype A[T C[T]] interface{ Add(T) T }\ntype C[T A[T]] interface{ Add(T) T }\n" + useSelf,
			[]string{"main.go:3:10: a constraint that leads back to A"}},
		// Go 1.22 rejects the first of these two orders, and accepts the second.
		{"constraintfirst", "go1.22", "package main\n" + constraint + generic + useGeneric, []string{"main.go:3:10: a constraint that leads back to B"}},
		{"genericfirst", "go1.22", "package main\n" + generic + constraint + useGeneric, nil},
		{"list", "go1.22", "package main\ntype L[T any] struct{ next *L[T] }\nfunc main() { _ = L[int]{} }", nil},
		{"new", "go1.25", "package main\nfunc main() { _ = new(3) }", []string{"main.go:2:19: new(3) requires go1.26"}},
	})
}

func TestFeaturesOfGo127(t *testing.T) {
	t.Parallel()
	needGo(t, "go1.27")
	const method = "package main\ntype S struct{}\nfunc (S) Show[T any](T) {}\nfunc main() { S{}.Show(1) }"
	infer := func(statement string) string {
		return "package main\nfunc f[A, B any](A, B) {}\ntype F func(int, int)\nfunc main() {\n" + statement + "\n}"
	}
	inferred := []string{"main.go:5:", "leaving out the type arguments of f requires go1.27"}
	checkRefusals(t, "go1.27", []refusalCase{
		{"method", "go1.22", method, []string{"main.go:3:15: generic method requires go1.27"}},
		{"methodallowed", "go1.27", method, nil},
		{"promoted", "go1.26", "package main\ntype In struct{ X int }\ntype S struct{ In }\nfunc main() { _ = S{X: 1} }", []string{"main.go:4:21", "requires go1.27"}},
		{"element", "go1.22", infer("_ = []F{f}"), inferred},
		{"field", "go1.26", infer("_ = struct{ g F }{g: f}"), inferred},
		{"conversion", "go1.22", infer("_ = F(f)"), inferred},
		{"send", "go1.22", infer("make(chan F) <- f"), inferred},
		{"inferenceallowed", "go1.27", infer("_ = []F{f}"), nil},
		{"asbefore", "go1.22", infer("var g F = f; _ = []F{g, f[int, int]}; func(F) {}(f)"), nil},
	})
}
