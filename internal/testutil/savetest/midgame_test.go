package savetest

import (
	"bytes"
	"flag"
	"os"
	"testing"
)

var update = flag.Bool("update", false, "write the example save afresh")

func TestExampleIsCurrent(t *testing.T) {
	want := Encode(Midgame())
	for _, path := range []string{"../../../examples/midgame.sav", "../../question/webfishing/samples/midgame.sav"} {
		if *update {
			if err := os.WriteFile(path, want, 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is out of date (%v): run go generate ./internal/testutil/savetest", path, err)
		}
	}
}
