package webfishing

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"slices"

	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/wfplan"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

//go:embed samples/midgame.sav
var sampleSave []byte

func saveQuestion() question.Question {
	return question.New(question.About{
		Path:    "webfishing/save",
		Title:   "Your save",
		Summary: "What a save holds: rank, money, gear, open slots, achievements, quests and inventory",
		Help: "Without a file, Creel finds the slot that the game last loaded. A save is only ever read, and its letters, " +
			"Steam ids and item names are never shown. The player code that comes with the answer stands for the save " +
			"in any other question, as {--player} CODE, and is safe to share.",
		Examples: []string{"creel wf save examples/midgame.sav", "creel wf save examples/midgame.sav --json"},
	}, func(f *question.Form) question.Func[*saveAnswer] {
		file := f.File("file", "a save slot, its backup, or the save of v1.08", saveFiles()).Label("Save file").Aliases("save").Positional().
			Sample(question.File{Name: "midgame.sav", Data: sampleSave})
		end := f.Group("Player", question.AboutPlayer)
		in := savedInput{f, file, declarePlayerCode(f)}
		end()
		return withGame(f, func(_ context.Context, game *webfishing.Game) (*saveAnswer, error) {
			noteLureForgets(f, game)
			s, err := in.load(game)
			switch {
			case err != nil:
				return nil, err
			case s == nil:
				return nil, file.Errorf("there is no save to read: give the file of a slot, such as webfishing_save_slot_0.sav")
			}
			a := viewSave(game, s)
			if a.served = f.Served(); !file.Given() {
				f.Note("A player code leaves out the inventory's items, and the journal's counts and records.")
				return a, nil
			}
			slot, _ := slotAndLure(file.Get())
			a.addFile(slot.Name, s)
			return a, nil
		})
	})
}

type saveAnswer struct {
	File           *string           `json:"file" doc:"Null for a player code, as is all that a code leaves out."`
	Version        *string           `json:"version" doc:"Of the game that wrote the save."`
	Rank           int               `json:"rank"`
	XP             int               `json:"xp" doc:"Within the rank."`
	RankXP         int               `json:"rank_xp" doc:"The XP that ends the rank; 0 at the top."`
	XPToMaxRank    int               `json:"xp_to_max_rank"`
	Money          int               `json:"money"`
	CampTier       int               `json:"camp_tier"`
	CampOwed       int               `json:"camp_owed" doc:"Left to pay for the next tier."`
	Upgrades       []savedUpgrade    `json:"upgrades"`
	Tacklebox      int               `json:"tacklebox" doc:"The capacity."`
	Baits          []string          `json:"baits"`
	BaitStock      map[string]int    `json:"bait_stock"`
	Lures          []string          `json:"lures"`
	Buddies        []string          `json:"buddies"`
	SelectedBait   *string           `json:"selected_bait" doc:"Null when the bait has run out."`
	SelectedLure   string            `json:"selected_lure"`
	FishCaught     *int              `json:"fish_caught" doc:"The game's own counter, which includes chests."`
	Journal        savedJournal      `json:"journal"`
	OpenSlots      []slotView        `json:"open_slots"`
	Achievements   []achievementView `json:"achievements"`
	Quests         []questView       `json:"quests" doc:"The unfinished ones; none if quests_known is false."`
	QuestsKnown    bool              `json:"quests_known" doc:"An older player code does not have them."`
	QuestRewards   int               `json:"quest_rewards" doc:"The money that waits at the quest board."`
	Inventory      []savedItem       `json:"inventory" doc:"The items that a shop buys."`
	InventoryValue *int              `json:"inventory_value" doc:"Of all sellable items, favourites included."`
	PlayerCode     string            `json:"player_code" doc:"Stands for the save in other questions, as player. It holds nothing private."`
	question.Noted

	game     *webfishing.Game
	served   bool
	warnings []string
}

// Warnings returns those that the player code does not carry, for every page to show.
func (a *saveAnswer) Warnings() []string { return a.warnings }

type savedUpgrade struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Level int    `json:"level"`
	Top   int    `json:"top_level"`
}

type savedJournal struct {
	savedProgress
	ByQuality []int        `json:"by_quality" doc:"Slots filled, from Normal to Alpha."`
	Tables    []savedTable `json:"tables"`
	Entries   []savedEntry `json:"entries"`
}

type savedProgress struct {
	Filled        int `json:"filled" doc:"Slots: one for each quality of each species."`
	Total         int `json:"total"`
	SpeciesCaught int `json:"species_caught"`
	SpeciesTotal  int `json:"species_total"`
}

type savedTable struct {
	ID string `json:"id"`
	savedProgress
	ByQuality []int `json:"by_quality"`
}

type savedEntry struct {
	ID        string   `json:"id"`
	Name      string   `json:"name"`
	Table     string   `json:"table"`
	Qualities []string `json:"qualities" doc:"Those caught."`
	Count     *int     `json:"count"`
	RecordCM  *float64 `json:"record_cm" doc:"Null if it has not been caught."`
}

type savedItem struct {
	ID        string  `json:"id"`
	Name      string  `json:"name"`
	Quality   string  `json:"quality"`
	SizeCM    float64 `json:"size_cm"`
	Count     int     `json:"count"`
	Price     int     `json:"price" doc:"Of one."`
	Favourite bool    `json:"favourite"`

	qualityName string
}

// viewSave gives what a save and a player code both hold.
func viewSave(game *webfishing.Game, s *save.Save) *saveAnswer {
	p := s.Player
	a := &saveAnswer{
		Rank: p.Rank, XP: p.XP, RankXP: game.RankXP(p.Rank), XPToMaxRank: game.XPToRank(p, game.TopRank()),
		Money: p.Money, CampTier: p.CampTier, CampOwed: p.CampOwed, Tacklebox: p.Tacklebox,
		Baits: p.Baits, BaitStock: map[string]int{}, Lures: p.Lures, Buddies: p.Buddies, SelectedBait: question.OrNull(s.Selected.Bait), SelectedLure: s.Selected.Lure,
		Journal: viewSavedJournal(game, s), Inventory: []savedItem{}, PlayerCode: s.Code(), game: game,
	}
	a.OpenSlots, a.Achievements = viewSlots(game, wfplan.OpenSlots(game, p.Journal)), viewAchievements(game, s)
	a.Quests, a.QuestsKnown = viewQuests(game, s), s.Quests != nil
	a.QuestRewards, _ = s.QuestRewards(game)
	if s.Evidence.Known {
		a.BaitStock, a.FishCaught = s.BaitStock, &s.FishCaught
	}
	for _, id := range webfishing.UpgradeIDs() {
		levels := game.Upgrades(id)
		a.Upgrades = append(a.Upgrades, savedUpgrade{string(id), levels[0].Name, game.Level(p, id), len(levels) - 1})
	}
	return a
}

func viewSavedJournal(game *webfishing.Game, s *save.Save) savedJournal {
	var tables []webfishing.Table
	members := map[webfishing.Table][]webfishing.Species{}
	for _, species := range game.AllSpecies() {
		if species.InJournal() {
			if members[species.Table] == nil {
				tables = append(tables, species.Table)
			}
			members[species.Table] = append(members[species.Table], species)
		}
	}
	progress := func(species []webfishing.Species) (savedProgress, []int) {
		p := s.Progress(species)
		return savedProgress{p.Filled, p.Slots, p.Caught, p.Species}, p.ByQuality[:]
	}
	var j savedJournal
	j.savedProgress, j.ByQuality = progress(game.AllSpecies())
	for _, id := range tables {
		table := savedTable{ID: string(id)}
		table.savedProgress, table.ByQuality = progress(members[id])
		j.Tables = append(j.Tables, table)
		for _, species := range members[id] {
			caught := lists.Map(gradesIn(game, s.Player.Journal[species.ID]), func(grade webfishing.Grade) string { return grade.ID })
			j.Entries = append(j.Entries, savedEntry{ID: species.ID, Name: species.Name, Table: string(id), Qualities: caught})
		}
	}
	return j
}

// addFile adds what only the file itself holds.
func (a *saveAnswer) addFile(name string, s *save.Save) {
	a.File, a.InventoryValue, a.warnings = &name, new(s.InventoryValue()), s.Warnings
	if s.Version != 0 {
		a.Version = new(fmt.Sprintf("%.2f", s.Version))
	}
	for i := range a.Journal.Entries {
		view := &a.Journal.Entries[i]
		entry := s.Entries[view.ID]
		if view.Count = &entry.Count; entry.Count > 0 {
			view.RecordCM = &entry.Record
		}
	}
	for _, item := range s.Items {
		species, _ := a.game.SpeciesByID(item.ID)
		grade := a.game.Grade(item.Quality)
		a.Inventory = append(a.Inventory, savedItem{item.ID, species.Name, grade.ID, item.Size, item.Count, item.Price, item.Favourite, grade.Name})
	}
	slices.SortStableFunc(a.Inventory, func(x, y savedItem) int { return cmp.Compare(y.Price, x.Price) })
}
