package fish

import (
	"cmp"
	"fmt"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// boostInput is what multiplies or adds to the gear's luck.
type boostInput struct {
	buff, pool *question.Field[float64]
	inPool     *question.Field[string]
	player     playerInput
}

func boostInputs(player playerInput) boostInput {
	f := player.form
	defer f.Group("Boosts", question.AboutQuestion)()
	return boostInput{
		f.Number("buff", "the sum of the luck buffs: a potion is 2, a world boost 2, 4 or 8").Range(1, 100).Default(1).Label("Luck buff"),
		f.Number("pool", "a pool's luck multiplier: 1, 1.5 or 2").Range(1, 100).Default(1).Label("Pool luck").Advanced(),
		f.Text("in-pool", "the pool fished in, by name, for its luck and its mutations").Choices(poolChoices).Advanced(),
		player,
	}
}

// get returns a Play that holds only the boosts.
func (in boostInput) get(g *fish.Game) (fish.Play, error) {
	p, playerErr := in.player.player(g)
	play := p.Play
	// A buff of 1 is no buff, and must not be added to moonrain's.
	if in.buff.Get() > 1 {
		play.LuckBuff = in.buff.Get()
	}
	err := lookUp(in.inPool, g.Pool, &play.Pool)
	if in.pool.Get() > 1 {
		play.Pool.LuckMultiplier = in.pool.Get()
	}
	return play, cmp.Or(playerErr, err)
}

// playInput is all that bears on a catch besides the gear and the place.
type playInput struct {
	boosts        boostInput
	time, weather *question.Field[string]
	speedPotion   *question.Field[bool]
	perfect       *question.Field[float64]
}

func playInputs(player playerInput) playInput {
	var in playInput
	f := player.form
	end := f.Group("Conditions", question.AboutQuestion)
	in.time = f.Text("time", "one time of day, in place of the whole day: morning, day, evening or night").Label("Time of day").OneOf(words(fish.Times()...)...)
	in.weather = f.Text("weather", "one weather, in place of the spot's mix: clear, rainy, foggy, stormy or moonrain").OneOf(words(fish.Weathers()...)...)
	in.perfect = f.Number("perfect", "the share of catches that are perfect, for more XP").Range(0, 100).Default(0).Unit("%").Label("Perfect catches")
	end()
	in.boosts = boostInputs(player)
	defer f.Group("Boosts", question.AboutQuestion)()
	in.speedPotion = f.Switch("speed-potion", "a speed potion, which halves the wait").Advanced()
	return in
}

func (in playInput) get(g *fish.Game) (fish.Play, error) {
	play, err := in.boosts.get(g)
	time, timeErr := question.Word(in.time)
	weather, weatherErr := question.Word(in.weather)
	play.Time, play.Weather = fish.Time(time), fish.Weather(weather)
	play.SpeedPotion, play.PerfectPct = in.speedPotion.Get(), in.perfect.Get()
	if play.Weather == fish.Moonrain && cmp.Or(play.Time, fish.Night) != fish.Night {
		err = in.weather.Errorf("moonrain falls only at night: give {--time night}, or no time")
	}
	return play, cmp.Or(timeErr, weatherErr, err)
}

// player returns the player, who plays in this way.
func (in playInput) player(g *fish.Game) (player, error) {
	p, err := in.boosts.player.player(g)
	if err == nil {
		p.Play, err = in.get(g)
	}
	return p, err
}

// when describes a play's time and weather, to end a sentence.
func when(p fish.Play) message.Message {
	time := map[fish.Time]message.Text{
		"": "over the whole day", fish.Morning: "in the morning", fish.Day: "by day", fish.Evening: "in the evening", fish.Night: "at night",
	}[p.Time]
	switch p.Weather {
	case "":
		return message.New(time)
	case fish.Moonrain:
		return message.New("on a night of moonrain")
	}
	return message.New("%s in %s weather", time, message.Prose(string(p.Weather)))
}

// noteHourly states what every hourly figure assumes.
func noteHourly(f *question.Form, p fish.Play) {
	var boosts []message.Message
	add := func(on bool, boost message.Text, args ...any) {
		if on {
			boosts = append(boosts, message.New(boost, args...))
		}
	}
	add(p.LuckBuff > 0, "luck buffs of %s", report.Times(p.LuckBuff))
	add(p.Pool.LuckMultiplier > 0 && p.Pool.Name == "", "a pool (luck %s)", report.Times(p.Pool.LuckMultiplier))
	add(p.Pool.LuckMultiplier > 0 && p.Pool.Name != "" && poolWarning(p).IsZero(), "%s (luck %s)", p.Pool.Name, report.Times(p.Pool.LuckMultiplier))
	add(p.SpeedPotion, "a speed potion")
	add(p.PerfectPct > 0, "%s perfect catches", report.Percent(p.PerfectPct/100))
	f.Detail("This is an upper estimate: no fish escapes, every reel is flawless, and no time goes on travel or selling.")
	if len(boosts) > 0 {
		f.Note("This counts %s throughout, at no cost.", message.And(boosts))
	}
	if p.Indexes > 0 {
		f.Note(message.Plural(p.Indexes, "This counts the luck of %d finished index.", "This counts the luck of %d finished indexes."), p.Indexes)
	}
	if p.Weather == "" {
		f.Detail("Which weather each spot gets is inferred.")
	}
}

// playWarning says, for a headline, that its figures are for one time or weather,
// and what [poolWarning] says.
func playWarning(p fish.Play) message.Message {
	if p.Time == "" && p.Weather == "" {
		return poolWarning(p)
	}
	return message.Sentences(message.New("That counts only fishing %s.", when(p)), poolWarning(p))
}

// poolWarning says, for a headline, that the pool fished in could not be counted.
func poolWarning(p fish.Play) message.Message {
	if p.Pool.Confidence != "unknown" {
		return message.Message{}
	}
	return message.New("Nobody knows what the %s does, so it counts as ordinary water.", p.Pool.Name)
}

// playFlags returns the inputs that give a play, for a link.
func playFlags(p fish.Play) map[string]string {
	flags := map[string]string{}
	for name, value := range map[string]any{
		"time": p.Time, "weather": p.Weather, "perfect": p.PerfectPct, "buff": p.LuckBuff, "pool": p.Pool.LuckMultiplier,
		"in-pool": p.Pool.ID, "indexes": p.Indexes, "speed-potion": p.SpeedPotion,
	} {
		if text := fmt.Sprint(value); text != "" && text != "0" && text != "false" {
			flags[name] = text
		}
	}
	return flags
}
