package offers

import (
	"reflect"
	"slices"
	"testing"

	"github.com/creel-calc/creel/webfishing"
)

func TestBuyingEverythingMakesAMaxedPlayer(t *testing.T) {
	game := webfishing.Default()
	p := game.NewPlayer()
	l := For(game, p)
	for offer := range l.Offers {
		if missing := l.Missing(p, offer); !slices.Equal(missing, []int{offer}) {
			t.Errorf("%s is listed before what it needs: %v", l.Offers[offer].Name, missing)
		}
		p = l.Buy(p, offer)
	}
	if p.Money = 0; !reflect.DeepEqual(p, game.MaxedPlayer()) || For(game, p).Offers != nil {
		t.Errorf("got %+v", p)
	}
}

func TestASetupCostsItsCampTiersOnce(t *testing.T) {
	game := webfishing.Default()
	p := game.NewPlayer()
	p.CampOwed = 100
	l := For(game, p)
	missing := l.Missing(p, l.Needs(webfishing.Setup{Bait: "minnow", Lure: "sparkling_lure"})...)
	if got, want := l.Cost(missing), 100.0+2500+1250+2000; got != want {
		t.Errorf("it costs %v, want %v", got, want)
	}
}
