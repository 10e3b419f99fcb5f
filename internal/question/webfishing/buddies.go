package webfishing

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

type buddiesAnswer struct {
	BuddyLevel     int            `json:"buddy_level"`
	BuddySpeed     int            `json:"buddy_speed"`
	SecondsPerFish float64        `json:"seconds_per_fish"`
	MoneyPerHour   float64        `json:"money_per_hour" doc:"Of all the buddies together, owned or not."`
	WhileFishing   float64        `json:"while_fishing_money_per_hour" doc:"Of the buddies owned, each fish collected when the cast in hand ends, as the plans count them."`
	Buddies        []buddyRow     `json:"buddies" doc:"Those owned first."`
	Qualities      []buddyQuality `json:"qualities"`
	Upgrades       []buddyUpgrade `json:"upgrades" doc:"Each level, with the other upgrade as the player has it."`
	question.Noted

	visits bool // the player comes by now and then, rather than fishes beside them
}

type buddyRow struct {
	ID           string  `json:"id"`
	Name         string  `json:"name"`
	Cost         int     `json:"cost"`
	CampTier     int     `json:"camp_tier"`
	Owned        bool    `json:"owned"`
	FishPerHour  float64 `json:"fish_per_hour"`
	MeanValue    float64 `json:"mean_value"`
	MoneyPerHour float64 `json:"money_per_hour"`
}

type buddyQuality struct {
	ID          string  `json:"id"`
	Name        string  `json:"name"`
	Probability float64 `json:"probability"`
}

type buddyUpgrade struct {
	ID             string         `json:"id"`
	Name           string         `json:"name"`
	Level          int            `json:"level"`
	Cost           int            `json:"cost"`
	SecondsPerFish float64        `json:"seconds_per_fish"`
	MoneyPerHour   float64        `json:"money_per_hour" doc:"Of all the buddies together."`
	PaybackHours   question.Maybe `json:"payback_hours" doc:"Of the step from the level before."`
}

func buddiesQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/buddies", Title: "Fishing buddies",
		Summary: "What the fishing buddies bring in, and what their upgrades add",
		Help: "A buddy fishes by itself and holds one fish until it is collected. Both buddies share two upgrades. " +
			"Without a save, both are at their top level.",
		Examples: []string{"creel wf buddies", "creel wf buddies --buddy-level 2 --buddy-speed 1 --collect-every 5"},
	}, func(f *question.Form) question.Func[*buddiesAnswer] {
		collect := f.Number("collect-every", "the time between your visits; 0 to collect each fish at once").Range(0, 24*60).Default(0).Unit("min")
		end := f.Group("Player", question.AboutPlayer)
		in := &playerInput{levels: []levelInput{
			{webfishing.BuddyLevel, f.Int("buddy-level", "the level of Buddy Quality, 0 to 5").Label("Buddy Quality")},
			{webfishing.BuddySpeed, f.Int("buddy-speed", "the level of Buddy Speed, 0 to 5").Label("Buddy Speed")},
		}}
		readSaved := savedInputs(f)
		end()
		return withGame(f, func(_ context.Context, game *webfishing.Game) (*buddiesAnswer, error) {
			saved, err := readSaved(game)
			player := game.MaxedPlayer()
			if saved != nil {
				player = saved.Player
			}
			if err = cmp.Or(err, in.setLevels(game, &player)); err != nil {
				return nil, err
			}
			visitEvery := 60 * collect.Get()
			if visitEvery < 1 { // a buddy acts once a second
				visitEvery = 0
				f.Note("These figures are for collecting each fish at once. A buddy stops while it holds one: {--collect-every} counts that.")
			}
			f.Detail("A buddy's fish is one draw from the whole lake or ocean table, whatever your bait, lure or weather. It counts for the journal and quests, and gives no XP.")
			return viewBuddies(game, player, visitEvery)
		})
	})
}

func viewBuddies(game *webfishing.Game, p webfishing.Player, visitEvery float64) (*buddiesAnswer, error) {
	a, err := buddyYields(game, p, visitEvery)
	if err != nil {
		return nil, err
	}
	whileFishing, err := hour.New(game.RoughCalculator(), hour.Habits{}).Buddies(p)
	if err != nil {
		return nil, err
	}
	a.WhileFishing, a.visits = whileFishing.Money, visitEvery > 0
	slices.SortStableFunc(a.Buddies, func(x, y buddyRow) int { return cpu.Bit(y.Owned) - cpu.Bit(x.Owned) })
	for _, id := range []webfishing.UpgradeID{webfishing.BuddyLevel, webfishing.BuddySpeed} {
		before := math.NaN()
		for _, u := range game.Upgrades(id) {
			at, err := buddyYields(game, p.With(u), visitEvery)
			if err != nil {
				return nil, err
			}
			payback := question.Maybe(float64(u.Cost) / max(0, at.MoneyPerHour-before))
			a.Upgrades, before = append(a.Upgrades, buddyUpgrade{string(id), u.Name, u.Level, u.Cost, at.SecondsPerFish, at.MoneyPerHour, payback}), at.MoneyPerHour
		}
	}
	return a, nil
}

// buddyYields fills in all of the answer but its upgrades.
func buddyYields(game *webfishing.Game, p webfishing.Player, visitEvery float64) (*buddiesAnswer, error) {
	a := &buddiesAnswer{BuddyLevel: p.BuddyLevel, BuddySpeed: p.BuddySpeed, Buddies: []buddyRow{}}
	var y webfishing.BuddyYield
	for _, b := range game.Buddies() {
		var err error
		if y, err = game.BuddyYield(b, p, visitEvery); err != nil {
			return nil, err
		}
		a.Buddies = append(a.Buddies, buddyRow{b.ID, b.Name, b.Cost, b.CampTier, slices.Contains(p.Buddies, b.ID), y.FishPerHour(), y.MeanValue, y.MoneyPerHour()})
		a.MoneyPerHour += y.MoneyPerHour()
	}
	a.SecondsPerFish = y.Seconds
	for q, grade := range game.Grades() {
		a.Qualities = append(a.Qualities, buddyQuality{grade.ID, grade.Name, y.Qualities[q]})
	}
	return a, nil
}

func (a *buddiesAnswer) Report() *report.Report {
	var owned []string
	money := 0.0
	for _, b := range a.Buddies {
		if b.Owned {
			owned, money = append(owned, b.Name), money+b.MoneyPerHour
		}
	}
	r := report.New("Fishing buddies", "You get %s an hour from the %s.", dollars(money), message.And(owned))
	switch {
	case owned == nil:
		r = report.New("Fishing buddies", "You own no buddy yet. At your levels, all of them would make %s an hour.", dollars(a.MoneyPerHour))
	case !a.visits:
		r.Add("If you collect between casts, as the plans do, it is %s.", dollars(a.WhileFishing))
	}
	r.Section("").Figure("Buddy Quality", report.Int(a.BuddyLevel)).Figure("Buddy Speed", report.Int(a.BuddySpeed)).Figure("A fish every", report.Seconds(a.SecondsPerFish))
	buddies := r.Table("", "Buddy", "Price", "Camp tier", "Fish an hour", "Average fish", "An hour")
	for _, b := range a.Buddies {
		name := b.Name
		if !b.Owned {
			name += " (not owned)"
		}
		buddies.Row(report.Text(name), report.Money(float64(b.Cost)), report.Int(b.CampTier), report.Number(b.FishPerHour, 1), report.Money(b.MeanValue), dollars(b.MoneyPerHour))
	}

	qualities := r.Table("Quality", "Quality", "Chance")
	qualities.Detail = true
	qualities.Say("A buddy rolls for each quality and counts its successes, where a rod keeps the highest, so top qualities are far rarer.")
	for _, q := range a.Qualities {
		qualities.Row(report.Text(q.Name), report.Chance(q.Probability))
	}

	upgrades := r.Table("Upgrades, with every buddy out", "Upgrade", "Level", "Price", "A fish every", "An hour", "Pays back in")
	for _, u := range a.Upgrades {
		payback := report.Hours(float64(u.PaybackHours))
		if u.Level == 0 {
			payback = report.Missing("")
		}
		upgrades.Row(report.Text(u.Name), report.Int(u.Level), report.Money(float64(u.Cost)), report.Seconds(u.SecondsPerFish), dollars(u.MoneyPerHour), payback)
	}
	return r
}
