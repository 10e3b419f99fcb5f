// Package rulesets names Fish!'s rule sets for a player.
package rulesets

import (
	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
)

// Name returns where a rule set comes from, as in "by the game's own data".
func Name(id string) message.Message {
	switch id {
	case fish.Documented:
		return message.New("the Appraiser's page")
	case fish.Appraiser:
		return message.New("the Appraiser's calculator")
	}
	return message.New("the game's own data")
}

// Heading is [Name] for a column or a label.
func Heading(id string) message.Message {
	switch id {
	case fish.Documented:
		return message.New("Appraiser's page")
	case fish.Appraiser:
		return message.New("Its calculator")
	}
	return message.New("Game's own data")
}
