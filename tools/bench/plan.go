package main

import (
	"context"
	"errors"
	"math"
	"os"
	"slices"

	"github.com/creel-calc/creel/internal/collection"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/testutil/journey"
	"github.com/creel-calc/creel/internal/testutil/savetest"
	"github.com/creel-calc/creel/internal/wfplan"
	"github.com/creel-calc/creel/sim"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

// realSave is a player's own, at rank 13. It has no licence, and so is not in the repository.
const realSave = "../shared/webfishing/saves/slot_v112_a.sav"

type namedRequest struct {
	name string
	wfplan.Request
}

func planRequest(data []byte) (wfplan.Request, error) {
	s, err := save.Read(webfishing.Default(), "save", data)
	return wfplan.Request{Save: s, Goal: wfplan.All, Habits: hour.Habits{Lobby: 1, Travel: 20}, Seed: 1}, err
}

func planPlayers() (all []namedRequest, err error) {
	for i, slot := range []savetest.Dict{savetest.NewGame(), savetest.Midgame(), savetest.Late()} {
		r, readErr := planRequest(savetest.Encode(slot))
		all, err = append(all, namedRequest{[]string{"New game", "Mid-game", "Late"}[i], r}), errors.Join(err, readErr)
	}
	return all, err
}

// roads times wf plan, and holds its hours against the targets and its bound.
func roads(b *bench) error {
	players, err := planPlayers()
	if err != nil {
		return err
	}
	return errors.Join(roadTimes(b), roadTargets(b), roadBounds(b, players), roadsWithMore(b, players[1].Request), randomRoadsWithMore(b), roadsAskedAgain(b, players[1].Request))
}

func roadTimes(b *bench) error {
	return b.timeCommands(100, []timed{
		{"wf plan", 2},
		{"wf plan --save examples/midgame.sav", 2},
		{"wf plan --save examples/midgame.sav --now", 2},
		{"wf plan --save examples/midgame.sav --no-buddies", 2},
		{"wf plan --goal rank", 2},
		{"wf plan --goal quests", 2},
		{"wf plan --goal gear", 2},
	})
}

func roadTargets(b *bench) error {
	table := b.report.Table("A real save", "Goal", "Median", "Target", "Mean", "Bound", "Result")
	data, err := os.ReadFile(realSave)
	if errors.Is(err, os.ErrNotExist) {
		table.Say("Skipped: %s is not here.", realSave)
		return nil
	}
	r, readErr := planRequest(data)
	if err = errors.Join(err, readErr); err != nil {
		return err
	}
	for _, c := range []struct {
		name       string
		goal       wfplan.Goal
		followRain bool
		target     float64
	}{{"all", wfplan.All, false, 94}, {"all, following the rain", wfplan.All, true, 77}, {"rank", wfplan.Rank, false, 10.5}} {
		r.Goal, r.Habits.FollowRain = c.goal, c.followRain
		p, bound, err := boundedPlan(r)
		if err != nil {
			return err
		}
		median := p.Hours.Quantile(0.5)
		table.Row(report.Text(c.name), report.Number(median, 1), report.Short(c.target), report.Number(p.Hours.Mean(), 1), report.Number(bound, 1), b.verdict(median <= c.target))
	}
	return nil
}

func boundedPlan(r wfplan.Request) (*wfplan.Plan, float64, error) {
	p, err := wfplan.New(context.Background(), webfishing.Default(), r)
	if err != nil {
		return nil, 0, err
	}
	bound, err := p.Bound(context.Background())
	return p, bound, err
}

func roadBounds(b *bench, players []namedRequest) error {
	const target = 1.15
	table := b.report.Table("The plan against its bound", "Player", "Open slots", "Median", "Mean", "Bound", "Mean / bound", "With $1,000,000", "Result")
	for _, player := range players {
		p, bound, err := boundedPlan(player.Request)
		if err != nil {
			return err
		}
		// What is left of the gap for a player who need not save up is not the shopping's doing.
		given := player.Request
		given.Save = new(*given.Save)
		given.Save.Player.Money = 1_000_000
		rich, richBound, err := boundedPlan(given)
		if err != nil {
			return err
		}
		ratio := p.Hours.Mean() / bound
		table.Row(report.Text(player.name), report.Int(p.Open), report.Number(p.Hours.Quantile(0.5), 1), report.Number(p.Hours.Mean(), 1),
			report.Number(bound, 1), report.Number(ratio, 3), report.Number(rich.Hours.Mean()/richBound, 3), b.verdict(ratio <= target))
	}
	return nil
}

const samplingError = 0.015 // twice the spread of the difference between two seeds

// randomRoadsWithMore gives players of every kind more money, gear or slots.
func randomRoadsWithMore(b *bench) error {
	const players = 20
	game := webfishing.Default()
	gifts := []func(*webfishing.Player){
		func(*webfishing.Player) {},
		func(p *webfishing.Player) { p.Money += 3000 },
		func(p *webfishing.Player) { p.Baits, p.Lures = game.MaxedPlayer().Baits, game.MaxedPlayer().Lures },
		func(p *webfishing.Player) {
			p.Journal["fish_lake_golden_bass"], p.Rank = webfishing.AllQualities, min(game.TopRank(), p.Rank+1)
		},
	}
	worst := math.Inf(-1)
	for seed := range uint64(players) {
		var usual float64
		for i, give := range gifts {
			r := journey.RandomRequest(game, seed)
			give(&r.Save.Player)
			p, err := wfplan.New(context.Background(), game, r)
			if err != nil {
				return err
			}
			if i == 0 {
				usual = p.Hours.Mean()
			} else if usual > 0 {
				worst = max(worst, p.Hours.Mean()/usual-1)
			}
		}
	}
	b.report.Table("Random players, given more", "Players", "Gifts each", "Largest rise", "Result").
		Row(report.Int(players), report.Int(len(gifts)-1), report.Quantity(100*worst, 1, "%"), b.verdict(worst <= samplingError))
	return nil
}

// roadsWithMore gives a player one more thing at a time.
func roadsWithMore(b *bench, r wfplan.Request) error {
	table := b.report.Table("The mid-game player, given more", "Given", "Mean", "Change", "Result")
	game, usual := webfishing.Default(), 0.0
	for i, more := range []struct {
		name string
		give func(*webfishing.Player)
	}{
		{"nothing", func(*webfishing.Player) {}},
		{"$1,000", func(p *webfishing.Player) { p.Money += 1000 }},
		{"$30,000", func(p *webfishing.Player) { p.Money += 30_000 }},
		{"$1,000,000", func(p *webfishing.Player) { p.Money += 1_000_000 }},
		{"Gilded Worm", func(p *webfishing.Player) { p.Baits = append(p.Baits, "gildedworm") }},
		{"every lure", func(p *webfishing.Player) { p.Lures = game.MaxedPlayer().Lures }},
		{"Rod Power 8", func(p *webfishing.Player) { p.RodPower = 8 }},
		{"Buddy Quality 5", func(p *webfishing.Player) { p.BuddyLevel = 5 }},
		{"every Salmon", func(p *webfishing.Player) { p.Journal["fish_lake_salmon"] = webfishing.AllQualities }},
		{"every Leedsichthys", func(p *webfishing.Player) { p.Journal["fish_rain_leedsichthys"] = webfishing.AllQualities }},
	} {
		richer := r
		richer.Save = new(*r.Save)
		richer.Save.Player = r.Save.Player.Clone()
		more.give(&richer.Save.Player)
		p, err := wfplan.New(context.Background(), game, richer)
		if err != nil {
			return err
		}
		if i == 0 {
			usual = p.Hours.Mean()
		}
		change := p.Hours.Mean()/usual - 1
		result := report.Text("longer: the game cannot undo it")
		if change <= samplingError || richer.Save.Player.BuddyLevel == r.Save.Player.BuddyLevel {
			result = b.verdict(change <= samplingError)
		}
		table.Row(report.Text(more.name), report.Number(p.Hours.Mean(), 1), report.Quantity(100*change, 1, "%"), result)
	}
	return nil
}

// roadsAskedAgain counts how often the advice changes after five more minutes of
// following it, though the step that it gave is not over.
func roadsAskedAgain(b *bench, r wfplan.Request) error {
	const minutes, asks = 5.0, 20
	game, kept, asked := webfishing.Default(), 0, 0
	first, err := wfplan.New(context.Background(), game, r)
	for i := uint64(0); asked < asks && err == nil; i++ {
		var steps []wfplan.Step
		next, p, hours := r, first, 0.1*math.Pow(1.35, float64(i%asks))
		for _, hours := range []float64{hours, minutes / 60} {
			got, err := journey.Play(game, next, p, hours, sim.NewDice(i, uint64(len(steps))))
			if next.Save = got.Save; err == nil {
				p, err = wfplan.Now(context.Background(), game, next)
			}
			if err != nil {
				return err
			}
			steps = append(steps, p.Steps[0])
		}
		was, is := steps[0], steps[1]
		stillOpen := slices.ContainsFunc(was.Until, func(s collection.Slot) bool { return next.Save.Player.Journal[s.Species]&s.Qualities == 0 })
		if stillOpen || was.Purpose == wfplan.Saving && was.Hours > 2*minutes/60 {
			if asked++; was.Setup == is.Setup {
				kept++
			}
		}
	}
	b.report.Table("Asking again five minutes later", "Times asked", "Same setup").Row(report.Int(asked), report.Int(kept))
	return err
}

// roadsOnDice has the literal dice follow the plans, with a real purse and tacklebox.
func roadsOnDice(b *bench) error {
	players, err := planPlayers()
	if err != nil {
		return err
	}
	table := b.report.Table("The literal dice, following the plan", "Player", "Goal", "Asks again at hour", "Plan", "Dice", "95% margin", "Dice / plan", "Result")
	long := []journey.Ask{{Hours: 1, Players: 10}, {Hours: 4, Players: 1}, {Hours: 40, Players: 6}}
	late := []journey.Ask{{Hours: 1, Players: 30}, {Hours: 20, Players: 5}} // a few slots vary more, and are quicker to plan
	short := []journey.Ask{{Hours: 0.5, Players: 10}, {Hours: 2, Players: 1}, {Hours: 5, Players: 1}}
	for _, c := range []struct {
		player  int
		goal    wfplan.Goal
		asks    []journey.Ask
		players int
	}{
		{0, wfplan.Rank, short, 4}, {0, wfplan.Gear, short, 4}, {0, wfplan.Quests, short, 24},
		{0, wfplan.All, long, 10}, {1, wfplan.All, long, 10}, {2, wfplan.All, late, 12}, {1, wfplan.All, nil, 600},
	} {
		r := players[c.player].Request
		r.Goal = c.goal
		p, err := wfplan.New(context.Background(), webfishing.Default(), r)
		dice, diceErr := journey.MeanHours(context.Background(), webfishing.Default(), r, c.asks, c.players, 1)
		if err := errors.Join(err, diceErr); err != nil {
			return err
		}
		var hours []report.Cell
		for _, ask := range c.asks {
			hours = append(hours, report.Short(ask.Hours))
		}
		_, high, _ := dice.Interval()
		mean := p.Hours.Mean()
		table.Row(report.Text(players[c.player].name), report.Text(string(c.goal)), report.Words("%s", message.List(hours)), report.Number(mean, 1),
			report.Number(dice.Value, 1), report.Number(high-dice.Value, 1), report.Number(dice.Value/mean, 3), b.verdict(math.Abs(dice.Value/mean-1) <= 0.05))
	}
	return nil
}
