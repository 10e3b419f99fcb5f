package webfishing

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

// A playerInput is what someone owns and how fast they play: a save or else a
// fully upgraded player, changed by any flags.
type playerInput struct {
	form                       *question.Form
	readSaved                  func(*webfishing.Game) (*save.Save, error)
	levels                     []levelInput
	tacklebox, money, campTier *question.Field[int]
	baits, lures               *question.Field[[]string]
	hitsPerSecond, delay       *question.Field[float64]

	// saved is set by get: the player before any flag, or nil without a save.
	saved *save.Save
}

type levelInput struct {
	id webfishing.UpgradeID
	*question.Field[int]
}

func playerInputs(f *question.Form) *playerInput {
	defer f.Group("Player", question.AboutPlayer)()
	// An override can add levels and tiers, so the game has the last word on them.
	const mostLevels = 64
	level := func(id webfishing.UpgradeID, flag string, label, levels message.Text) levelInput {
		return levelInput{id, f.Int(flag, "the level of %s, %s", label, levels).Label(label).Advanced()}
	}
	in := &playerInput{
		form:      f,
		readSaved: savedInputs(f),
		levels: []levelInput{
			level(webfishing.RodPower, "rod-power", "Rod Power", "0 to 8"),
			level(webfishing.RodSpeed, "rod-speed", "Rod Speed", "0 to 5"),
			level(webfishing.RodChance, "rod-chance", "Rod Chance", "0 to 5"),
			level(webfishing.RodLuck, "rod-luck", "Rod Luck", "0 to 5"),
		},
		tacklebox: f.Int("tacklebox", "the tacklebox's capacity, 5 to 50").Range(1, webfishing.MaxTacklebox).Advanced(),
		baits:     f.List("baits", "the baits owned, besides Worms").Label("Baits owned").Choices(baitChoices).Advanced(),
		lures:     f.List("lures", "the lures owned, besides the Bare Hook").Label("Lures owned").Choices(lureChoices).Advanced(),
		money:     f.Int("money", "the money in hand").Range(0, 1e12).Unit("$").Advanced(),
		campTier:  f.Int("camp-tier", "the camp tier, 1 to 4").Range(1, mostLevels).Advanced(),
	}
	in.hitsPerSecond, in.delay = paceInputs(f)
	return in
}

// paceInputs declares how fast someone plays.
func paceInputs(f *question.Form) (hitsPerSecond, delay *question.Field[float64]) {
	defer f.Group("Player", question.AboutPlayer)()
	hitsPerSecond = f.Number("hits-per-second", "the rate of hits on a yank spot; by default the auto-click option's 9.09").
		Range(webfishing.MinHitsPerSecond, webfishing.MaxHitsPerSecond).Advanced()
	return hitsPerSecond, f.Number("delay", "the time that each cast loses to reactions and shop trips").
		Range(0, webfishing.MaxDelay).Default(0).Unit("s").Advanced()
}

// get returns the player, who without a save starts out owning everything.
func (in *playerInput) get(game *webfishing.Game) (webfishing.Player, error) {
	p, err := in.getOr(game, game.MaxedPlayer())
	if in.saved == nil {
		in.form.Note("No save was given, so the player owns everything that you have not set: {--save} gives your own.")
	}
	return p, err
}

// getOr is get with another player to start from when there is no save.
func (in *playerInput) getOr(game *webfishing.Game, p webfishing.Player) (_ webfishing.Player, err error) {
	if in.saved, err = in.readSaved(game); err != nil {
		return p, err
	}
	if in.saved != nil {
		p = in.saved.Player.Clone()
	}
	p.Tacklebox, p.Money = in.tacklebox.Or(p.Tacklebox), in.money.Or(p.Money)
	in.noteOddTacklebox(game)
	p.HitsPerSecond, p.Delay = in.hitsPerSecond.Or(p.HitsPerSecond), in.delay.Or(p.Delay)
	if err := cmp.Or(in.setLevels(game, &p), in.setGear(game, &p), in.setCampTier(game, &p)); err != nil {
		return p, err
	}
	return p, game.CheckPlayer(p)
}

// asSave returns the save that was read, or else a new game's, with a player from
// get in place of its own.
func (in *playerInput) asSave(game *webfishing.Game, p webfishing.Player) *save.Save {
	s := *cmp.Or(in.saved, &save.Save{Quests: game.NewQuests(), Evidence: save.Evidence{Known: true}})
	s.Player = p
	return &s
}

// owningEverything returns a player at the top of every shop, with their own pace.
func owningEverything(game *webfishing.Game, p webfishing.Player) webfishing.Player {
	maxed := game.MaxedPlayer()
	maxed.HitsPerSecond, maxed.Delay = p.HitsPerSecond, p.Delay
	return maxed
}

// noteOddTacklebox catches a level given for a capacity, as the rod's flags take levels.
func (in *playerInput) noteOddTacklebox(game *webfishing.Game) {
	holds := func(level webfishing.Upgrade) bool {
		return game.NewPlayer().With(level).Tacklebox == in.tacklebox.Get()
	}
	if in.tacklebox.Given() && !slices.ContainsFunc(game.Upgrades(webfishing.Tacklebox), holds) {
		in.form.Note("Warning: no tacklebox in the game holds %d. {--tacklebox} is the number of baits that it holds, not its level.", in.tacklebox.Get())
	}
}

func (in *playerInput) setLevels(game *webfishing.Game, p *webfishing.Player) error {
	for _, level := range in.levels {
		if !level.Given() {
			continue
		}
		levels := game.Upgrades(level.id)
		if level.Get() < 0 || level.Get() >= len(levels) {
			return level.Errorf("there is no %s level %d: choose 0 to %d", levels[0].Name, level.Get(), len(levels)-1)
		}
		*p = p.With(levels[level.Get()])
	}
	return nil
}

func (in *playerInput) setGear(game *webfishing.Game, p *webfishing.Player) error {
	var baitErr, lureErr error
	if in.baits.Given() {
		p.Baits, baitErr = addNamed(game.NewPlayer().Baits, in.baits, func(name string) (string, error) {
			bait, err := game.Bait(name)
			return bait.ID, err
		})
	}
	if in.lures.Given() {
		p.Lures, lureErr = addNamed(game.NewPlayer().Lures, in.lures, func(name string) (string, error) {
			lure, err := game.Lure(name)
			return lure.ID, err
		})
	}
	return cmp.Or(baitErr, lureErr)
}

func (in *playerInput) setCampTier(game *webfishing.Game, p *webfishing.Player) error {
	tiers, tier := game.CampTiers(), in.campTier.Or(p.CampTier)
	if tier == p.CampTier {
		return nil
	}
	if tier > len(tiers) {
		return in.campTier.Errorf("there is no camp tier %d: choose 1 to %d", tier, len(tiers))
	}
	p.CampTier, p.CampOwed = tier, 0
	if tier < len(tiers) {
		p.CampOwed = tiers[tier].Cost
	}
	return nil
}

// playerFlags returns a player, without their journal, as the inputs of a [report.Link].
func playerFlags(p webfishing.Player) map[string]string {
	p.Journal = nil
	flags := map[string]string{"player": (&save.Save{Player: p}).Code()}
	for name, pace := range map[string]float64{"hits-per-second": p.HitsPerSecond, "delay": p.Delay} {
		if pace != 0 {
			flags[name] = fmt.Sprint(pace)
		}
	}
	return flags
}

// notePace states what every figure by the hour assumes about the player.
func notePace(f *question.Form, game *webfishing.Game, p webfishing.Player) {
	if p.Delay == 0 {
		f.Note("Times are inferred, with no pauses: {--delay} adds the seconds you lose a cast.")
	} else {
		f.Note("Times are inferred, with %s lost a cast to pauses ({--delay}).", report.Seconds(p.Delay))
	}
	f.Detail("A cast's length comes from the game's animations, and from %s hits a second on a yank spot ({--hits-per-second}).",
		report.Number(cmp.Or(p.HitsPerSecond, 1/game.Rules().Reel.AutoClickSeconds), 2))
}
