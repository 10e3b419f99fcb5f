package fish_test

import (
	"math"
	"os"
	"testing"

	"github.com/jszwec/csvutil"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/testutil/near"
)

// must unwraps a result whose error would be a mistake in the test.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func rules(id string) *fish.Rules { return must(fish.Default().Rules(id)) }

// agree holds two figures to the eight digits of the published tables.
func agree(t *testing.T, what string, got, want float64) {
	t.Helper()
	near.Check(t, what, got, want, 1e-8*math.Abs(want)+1e-15)
}

func readRows[T any](t *testing.T, name string, count int) []T {
	t.Helper()
	var rows []T
	if err := csvutil.Unmarshal(must(os.ReadFile("testdata/"+name+".csv")), &rows); err != nil || len(rows) != count {
		t.Fatalf("read %d rows of %s, want %d: %v", len(rows), name, count, err)
	}
	return rows
}
