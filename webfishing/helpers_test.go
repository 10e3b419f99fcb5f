package webfishing

import (
	"os"
	"testing"

	"github.com/jszwec/csvutil"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func readRows[Row any](t *testing.T, name string) []Row {
	t.Helper()
	var rows []Row
	if err := csvutil.Unmarshal(must(os.ReadFile("testdata/"+name)), &rows); err != nil {
		t.Fatal(err)
	}
	return rows
}

// edited returns the default game with changes.
func edited(change func(*Data)) *Game {
	data := Default().Data()
	change(&data)
	return must(New(data))
}

// rod returns a fully upgraded player, but for two levels.
func rod(power, speed int) Player {
	p := Default().MaxedPlayer()
	p.RodPower, p.RodSpeed = power, speed
	return p
}

func species(d *Data, id string) *Species { return &d.Species[Default().speciesIndex[id]] }
