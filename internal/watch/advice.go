package watch

import (
	"net/url"
	"slices"

	"github.com/creel-calc/creel/internal/message"
)

// Advice is what a plan says to do right now.
type Advice struct {
	Buy []message.Message // each purchase's name
	// Setup is what to fish with, and where. It is empty when nothing is left to fish for.
	Setup message.Message
}

// An Advisor is an answer that has advice.
type Advisor interface{ Advice() Advice }

// Key returns text from which [Advice.Alert] can later tell what has changed. A page keeps it between requests.
func (a Advice) Key() string {
	return url.Values{"buy": message.Strings(a.Buy), "setup": {a.Setup.String()}}.Encode()
}

// Alert says how the advice differs from the one with a key. It says nothing if that needs no action, or there is no key.
func (a Advice) Alert(key string) message.Message {
	const mostNamed = 3              // so that a notification shows it whole
	before, _ := url.ParseQuery(key) // What cannot be read counts as changed.
	var buy, fish message.Message
	fresh := slices.DeleteFunc(slices.Clone(a.Buy), func(name message.Message) bool { return slices.Contains(before["buy"], name.String()) })
	if len(fresh) > mostNamed {
		buy = message.New("Time to buy: you can afford %s and %d more things.", fresh[0], len(fresh)-1)
	} else if len(fresh) > 0 {
		buy = message.New("Time to buy: you can afford %s.", message.And(fresh))
	}
	switch {
	case key == "":
		return message.Message{}
	case a.Setup.String() == before.Get("setup"):
	case !a.Setup.IsZero():
		fish = message.New("Time to switch: fish with %s.", a.Setup)
	case len(a.Buy) == 0:
		fish = message.New("You have reached your goal.")
	}
	return message.Sentences(buy, fish)
}
