package explain

import (
	"slices"

	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

func eventTopics() []topic {
	waits := try("Waits for every event", "webfishing/events", "")
	const everyEvent = "world event durations"
	return []topic{{
		id: "ripple", title: "Ripple", summary: "A ripple gives one quick bite with better odds of quality.",
		terms:   []string{everyEvent, "bubbles", "ripple duration"},
		related: []string{"bite-check", "quality-roll", "meteor-strike"}, source: gameScripts, confidence: confirmed, webfishing: ripple,
		explore: []report.Link{try("What bites in one", "webfishing/odds", "", "bait", "gildedworm", "ripple", "true"), waits},
	}, {
		id: "rain-ratchet", title: "Rain ratchet", summary: "Rain grows likelier the longer it stays away, and brings fish of its own.",
		terms:   []string{everyEvent, "weather", "raincloud", "cloud duration", "shower lure", "rain fish"},
		related: []string{"junk-roll", "void-portal"}, source: gameScripts, webfishing: rainRatchet,
		confidence: "confirmed; the time in rain for a player who stays put is inferred",
		explore:    []report.Link{try("What bites in rain", "webfishing/odds", "", "rain", "true"), waits},
	}, {
		id: "void-portal", title: "Void portal", summary: "A rare portal leads to the Void, the only home of CREATURE.",
		terms:   []string{everyEvent, "creature", "portal duration"},
		related: []string{"rain-ratchet", "meteor-strike"}, source: gameScripts, webfishing: voidPortal,
		confidence: "confirmed; that you can stay after the portal closes is inferred",
		explore:    []report.Link{try("How long CREATURE takes", "webfishing/target", "creature", "water", "void"), waits},
	}, {
		id: "meteor-strike", title: "Meteor strike", summary: "A meteor gives one bite, and it is always the Unidentified Fish Object.",
		terms:   []string{everyEvent, "alien", "ufo", "unidentified fish object", "type lock", "meteor duration"},
		related: []string{"ripple", "void-portal"}, source: gameScripts, confidence: confirmed, webfishing: meteorStrike,
		explore: []report.Link{try("What bites there", "webfishing/odds", "", "water", "meteor"), waits},
	}}
}

// timing adds the figures that every event has.
func timing(s *report.Section, g *webfishing.Game, id webfishing.EventID) webfishing.Event {
	events := g.Events()
	e := events[slices.Index(webfishing.EventIDs(), id)]
	s.Figure("Lasts", report.Quantity(e.Lifetime, 2, "seconds")).Figure("Mean time between two", report.Seconds(e.MeanGap))
	return e
}

func ripple(s *report.Section, g *webfishing.Game) error {
	clock, rules := g.World().Events, g.Rules()
	s.Say("Every %s the lobby rolls for its four events, and only one can appear: a portal first, then rain, then a meteor, then a ripple. A ripple's roll passes %s of the time.",
		report.Seconds(clock.TickSeconds), report.Percent(clock.RippleChance))
	s.Say("It holds the same fish as the water around it. It multiplies the chance of a bite by %s, and each quality's pass chance by %s, which gives the odds below. "+
		"The first bite uses it up for everyone, even if that fish gets away.", report.Short(rules.Bite.RippleMult), report.Short(rules.Catch.RippleBoost))
	e := timing(s, g, webfishing.RippleEvent)
	s.Figure("On the map at once, if none is fished", report.Short(e.Present()))
	qualityTable(s, g, true)
	return nil
}

func rainRatchet(s *report.Section, g *webfishing.Game) error {
	clock, rules := g.World().Events, g.Rules()
	s.Say("The lobby rolls for rain every %s, even while it rains. A failed roll has a %s chance of adding %s to the next, and a pass sets the chance back to nothing. "+
		"It does so even when no cloud comes, because a portal took precedence or a cloud is already out.",
		report.Seconds(clock.TickSeconds), report.Percent(clock.RainStepChance), report.Percent(clock.RainScale*clock.RainStep))
	s.Say("Rain is local: you must stand under the drifting cloud. That multiplies the chance of a bite by %s, and %s of bites go to the rain table, before the treasure roll. "+
		"Rain does not change what bites at a meteor. The Shower Lure can start a cloud of your own after a landing, which lasts %s.",
		report.Short(rules.Bite.RainMult), report.Percent(rules.Catch.RainChance), report.Seconds(rules.Catch.ShowerSeconds))
	e := timing(s, g, webfishing.RainEvent)
	s.Figure("Time with a cloud on the map", report.Percent(e.Present()))
	s.Figure("Time in rain, staying where clouds cross", report.Percent(g.RainOverhead()/e.MeanGap))
	return nil
}

func voidPortal(s *report.Section, g *webfishing.Game) error {
	s.Say("The lobby rolls for a portal every %s. The roll passes %s of the time and outranks every other event, but only one portal can be open. "+
		"It opens at one of several hidden points on the main island, and its closing does not put you out of the Void.",
		report.Seconds(g.World().Events.TickSeconds), report.Percent(g.World().Events.PortalChance))
	s.Say("The Void's water is the lake's, except that %s of bites start as CREATURE. Junk, rain or a chest can still replace it, and the Fresh and Salty Lures rule it out.",
		report.Percent(g.Rules().Catch.VoidChance))
	e := timing(s, g, webfishing.PortalEvent)
	creature, err := share(g, webfishing.Setup{Water: webfishing.Void, Bait: "cricket"}, from(webfishing.VoidTable))
	s.Figure("Time with one open", report.Percent(e.Present())).Figure("CREATURE, a bite", creature)
	return err
}

func meteorStrike(s *report.Section, g *webfishing.Game) error {
	clock := g.World().Events
	s.Say("The lobby rolls for a meteor every %s. The roll passes %s of the time, unless one is already down or the last pass was under %s ago. "+
		"A portal's or rain's roll that passes with it cancels it.",
		report.Seconds(clock.TickSeconds), report.Percent(clock.MeteorChance), report.Quantity(float64(clock.MeteorCooldownTicks)*clock.TickSeconds, 0, "seconds"))
	s.Say("It multiplies the chance of a bite by %s. No lure, junk, rain or chest changes the species, and the first bite uses it up, won or lost. Your bait still sets the quality.",
		report.Short(g.Rules().Bite.MeteorMult))
	e := timing(s, g, webfishing.MeteorEvent)
	s.Figure("Chance of one within an hour", report.Percent(e.Within(3600)))
	return nil
}
