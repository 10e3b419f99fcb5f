package fish

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/catchlog"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/shared/logs"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
)

// A biteLog is a log's catches of known odds, summed up.
type biteLog struct {
	bites     []catchlog.FishBite
	uncounted int
	marked    bool              // whether it says what is Huge, Tiny or coloured
	rarities  map[string]string // by species
	got       map[fish.Want]int // by catch, with every field set
	groups    []*gearGroup
}

// A gearGroup is the catches that a log has with one build at one spot, as far as its rows say.
type gearGroup struct {
	first   *catchlog.FishBite
	catches int
	got     []speciesCount
}

type speciesCount struct {
	id    string
	count int
}

// A judgedLog is a log held against one rule set's odds.
type judgedLog struct {
	*logs.Luck
	setups        []loggedSetup // one a gearGroup
	logLikelihood float64
}

func (in unluckyInput) fromLog(ctx context.Context, g *fish.Game, rules *fish.Rules, wanted sought) (*logs.Luck, error) {
	log, err := in.readBites(ctx, g)
	if err != nil {
		return nil, err
	}
	if !log.marked && (wanted.Size != "" || wanted.Colour != "") {
		return nil, in.run.Log.Errorf(`%s has no column headed "size" or "mutation": add one, or ask about a fish or a rarity`, in.run.Log.Get().Name)
	}
	judged, err := in.judge(ctx, g, rules, log, wanted)
	if err != nil {
		return nil, err
	}
	if !in.game.rules.Given() && !judged.Ordinary() {
		if other, ok := in.asSimulated(ctx, g, log, wanted, judged); ok {
			judged, rules = other, other.setups[0].rules
			judged.Caveat = message.New("That is by %s, which simulated logs follow.", rulesets.Name(rules.ID()))
			in.form.Note("By the game's own odds the log would stand out: {--rules datamine} shows how.")
		}
	}
	in.noteRules(rules)
	in.noteSetups(log, judged.setups)
	return judged.Luck, ctx.Err()
}

// asSimulated looks for a rule set that explains a log far better than the game's
// own odds do. The simulator's default rules have other odds for the rarities.
func (in unluckyInput) asSimulated(ctx context.Context, g *fish.Game, log *biteLog, wanted sought, byGame judgedLog) (judgedLog, bool) {
	// Gear that has to be guessed could explain as much, so it takes more.
	timesBetter := 20.0
	if slices.ContainsFunc(log.groups, func(group *gearGroup) bool { return group.first.Gear.Rod == "" || group.first.Gear.Spot == "" }) {
		timesBetter = 1000
	}
	for _, rules := range otherRules(g, g.Datamine()) {
		// An override can leave another set unplayable, which is no fault of the log.
		other, err := in.judge(ctx, g, rules, log, wanted)
		if err == nil && other.Ordinary() && other.logLikelihood > byGame.logLikelihood+math.Log(timesBetter) {
			return other, true
		}
	}
	return judgedLog{}, false
}

func (in unluckyInput) judge(ctx context.Context, g *fish.Game, rules *fish.Rules, log *biteLog, wanted sought) (judgedLog, error) {
	var judged judgedLog
	run := logs.Run{Uncounted: log.uncounted, Setup: message.New("the log's setups")}
	for _, group := range log.groups {
		setup, logLikelihood, err := in.settle(g, rules, group)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return judged, err
		}
		judged.setups, judged.logLikelihood = append(judged.setups, setup), judged.logLikelihood+logLikelihood
		run.Catches += group.catches
		for _, got := range group.got {
			if setup.odds[got.id] == 0 {
				run.Impossible += got.count
			}
		}
	}
	if len(judged.setups) == 1 {
		run.Setup = briefly(judged.setups[0].Setup)
	}
	for _, kind := range kindsToCount(g, log.marked) {
		look, err := log.look(g, judged.setups, kind)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return judged, err
		}
		run.Looks = append(run.Looks, look)
	}
	if wanted.Want != (fish.Want{}) {
		look, err := log.look(g, judged.setups, wanted)
		if err != nil {
			return judged, err
		}
		run.Wanted = &look
	}
	var err error
	judged.Luck, err = in.run.FromLog(ctx, run)
	return judged, err
}

func kindsToCount(g *fish.Game, marked bool) (kinds []sought) {
	for _, s := range g.Datamine().AllSpecies() {
		kinds = append(kinds, sought{fish.Want{Species: s.ID}, message.Name(s.Name)})
	}
	for _, r := range g.Datamine().Constants().Rarities {
		kinds = append(kinds, sought{fish.Want{Rarity: r.ID}, message.New("Any %s", r.Name)})
	}
	if marked {
		kinds = append(kinds, sought{fish.Want{Size: fish.Huge}, message.New("Any %s", "Huge")}, sought{fish.Want{Size: fish.Tiny}, message.New("Any %s", "Tiny")})
	}
	return kinds
}

// readBites returns the log's catches of known odds, of which there is at least one.
func (in unluckyInput) readBites(ctx context.Context, g *fish.Game) (*biteLog, error) {
	file := in.run.Log
	read, err := logs.Read(ctx, file, g, catchlog.ReadFishBites)
	if err != nil {
		return nil, err
	}
	log := &biteLog{uncounted: read.Skipped, rarities: map[string]string{}, got: map[fish.Want]int{}}
	for _, s := range g.Datamine().AllSpecies() {
		log.rarities[s.ID] = s.Rarity
	}
	var unknown catchlog.Tally
	example := ""
	log.bites = slices.DeleteFunc(read.Entries, func(b catchlog.FishBite) bool {
		_, known := log.rarities[b.Species.ID]
		if !known {
			unknown.Add(b.Row)
			example, log.uncounted = cmp.Or(example, b.Species.Name), log.uncounted+b.Count
		}
		return !known
	})
	if len(log.bites) == 0 {
		return nil, file.Errorf("%s has no fish whose odds are known, starting with %q: check that it is a log of this game, with the game's own names", file.Get().Name, example)
	}
	file.Note(unknown.Note("Not counted, being misspelt or newer than the game's tables, like %[2]q: %[1]s.", example))
	if !log.sumUp() {
		return nil, in.run.TooManySetups()
	}
	return log, nil
}

// sumUp counts the bites, and reports whether their setups are few enough.
func (l *biteLog) sumUp() bool {
	byGear := map[catchlog.FishGear]*gearGroup{}
	for i := range l.bites {
		b := &l.bites[i]
		group := byGear[b.Gear]
		if group == nil {
			if len(l.groups) == logs.MostSetups {
				return false
			}
			group = &gearGroup{first: b}
			byGear[b.Gear], l.groups = group, append(l.groups, group)
		}
		at := slices.IndexFunc(group.got, func(got speciesCount) bool { return got.id == b.Species.ID })
		if at < 0 {
			at, group.got = len(group.got), append(group.got, speciesCount{id: b.Species.ID})
		}
		group.got[at].count += b.Count
		group.catches += b.Count
		l.got[fish.Want{Species: b.Species.ID, Rarity: l.rarities[b.Species.ID], Size: b.Size, Colour: b.Mutation.ID}] += b.Count
		l.marked = l.marked || b.MarksMutations()
	}
	return true
}

// noteSetups says what was assumed of the setups, and which rows they cannot explain.
func (in unluckyInput) noteSetups(log *biteLog, setups []loggedSetup) {
	if len(setups) == 1 {
		in.noteSetup(setups[0].Setup)
	}
	byGear := map[catchlog.FishGear]*loggedSetup{}
	for i, group := range log.groups {
		gear := group.first.Gear
		byGear[gear] = &setups[i]
		if gear.Spot == "" && !in.setup.spot.Given() {
			in.form.Note("Rows with no spot are taken to be from the one that best explains them: name it with {--spot}, or in a spot column.")
		}
		if gear.Rod == "" && !in.setup.build.rod.Given() {
			in.form.Note("Rows with no rod are taken to be on the %s: name yours with {--rod}, or in a rod column.", setups[i].Build.Rod.Name)
		}
	}
	var misfits catchlog.Tally
	for i := range log.bites {
		if b := &log.bites[i]; byGear[b.Gear].odds[b.Species.ID] == 0 {
			misfits.Add(b.Row)
		}
	}
	in.run.Log.Note(misfits.Note("Impossible on their setup, so check the rod and the spot: %s."))
}
