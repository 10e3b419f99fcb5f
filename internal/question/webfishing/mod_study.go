package webfishing

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/mod"
)

// studyMod compares a game that has the mod with the same game without it.
func studyMod(ctx context.Context, game *webfishing.Game, m *mod.Mod, gear webfishing.Setup) (*modAnswer, error) {
	added := map[string]bool{}
	for _, fish := range m.Fish {
		added[fish.Species.ID] = !fish.Refused
	}
	data := game.Data()
	data.Species = slices.DeleteFunc(data.Species, func(s webfishing.Species) bool { return added[s.ID] })
	plain, err := webfishing.New(data)
	if err != nil {
		return nil, err
	}
	view := viewSetup(game, gear)
	a := &modAnswer{
		Bait: view.Bait, Lure: view.Lure, gear: view.baitName + " and the " + view.lureName,
		Fish: []modFish{}, Tables: []modTable{}, Others: []modOther{}, Warnings: append([]string{}, m.Warnings...),
	}
	for _, s := range game.AllSpecies() {
		if s.InJournal() {
			a.Journal.Species++
			a.Journal.Slots += webfishing.QualityCount
		}
		if s.InJournal() && added[s.ID] {
			a.Journal.Added += webfishing.QualityCount
		}
		if added[s.ID] && (s.InJournal() || s.Table == webfishing.MetalTable) {
			if err := cmp.Or(ctx.Err(), a.join(plain, game, s.Table, gear)); err != nil {
				return nil, err
			}
		}
	}
	for _, fish := range m.Fish {
		a.Fish = append(a.Fish, a.viewFish(game, fish))
	}
	return a, nil
}

func (a *modAnswer) table(id webfishing.Table) *modTable {
	if i := slices.IndexFunc(a.Tables, func(t modTable) bool { return t.ID == string(id) }); i >= 0 {
		return &a.Tables[i]
	}
	return nil
}

// join works out, once, what the mod does to a table.
func (a *modAnswer) join(plain, game *webfishing.Game, id webfishing.Table, setup webfishing.Setup) error {
	if a.table(id) != nil {
		return nil
	}
	home := hour.Home(id)
	setup.Water, setup.Rain = home.Water, home.Rain
	before, beforeErr := drawFrom(plain, id, setup)
	after, afterErr := drawFrom(game, id, setup)
	if err := cmp.Or(beforeErr, afterErr); err != nil {
		return err
	}
	t := modTable{
		ID: string(id), Water: string(setup.Water), Rain: setup.Rain, MeanValueBefore: before.meanValue, MeanValue: after.meanValue,
		place: viewSetup(game, setup).place(), chance: after.chance,
	}
	if id == webfishing.MetalTable {
		t.Water, t.place = "", "with the metal detector"
	}
	for _, s := range game.AllSpecies() {
		if s.Table != id {
			continue
		}
		t.Weight += s.LootWeight
		if _, old := plain.SpeciesByID(s.ID); old {
			t.WeightBefore += s.LootWeight
			a.Others = append(a.Others, modOther{s.ID, s.Name, t.ID, before.chance(s.ID), after.chance(s.ID)})
		}
	}
	a.Tables = append(a.Tables, t)
	return nil
}

// A tableDraw is one bite, or one find of the metal detector.
type tableDraw struct {
	chance    func(id string) float64
	meanValue float64
}

func drawFrom(game *webfishing.Game, table webfishing.Table, setup webfishing.Setup) (tableDraw, error) {
	if table != webfishing.MetalTable {
		catch, err := game.Catch(setup)
		if err != nil {
			return tableDraw{}, err
		}
		return tableDraw{func(id string) float64 { return catch.Chance(webfishing.Want{Species: id}) }, catch.MeanValue()}, nil
	}
	// A find is one draw with no cap on its tier, and is always Normal.
	weights, total, value := map[string]float64{}, 0.0, 0.0
	for _, s := range game.AllSpecies() {
		if s.Table == table {
			weights[s.ID], total = s.LootWeight, total+s.LootWeight
			value += s.LootWeight * float64(game.Sale(s, s.AverageSize, webfishing.Normal))
		}
	}
	return tableDraw{func(id string) float64 { return weights[id] / total }, value / total}, nil
}

func (a *modAnswer) viewFish(game *webfishing.Game, fish mod.Fish) modFish {
	s, unknown := fish.Species, question.Unknown()
	view := modFish{
		ID: s.ID, Name: s.Name, Source: fish.Source, Refused: fish.Refused, Table: string(s.Table),
		Tier: unknown, LootWeight: unknown, AverageSizeCM: unknown, XP: unknown,
		BaseValue: unknown, Price: unknown, AlphaPrice: unknown, TableShare: unknown, Probability: unknown,
		Warnings: append([]string{}, fish.Warnings(game)...), misbuilt: fish.Misbuilt,
	}
	if fish.Refused {
		return view
	}
	s, _ = game.SpeciesByID(s.ID) // With its price generated, and any overrides.
	view.Name, view.Table = s.Name, string(s.Table)
	view.Tier, view.LootWeight = question.Maybe(s.Tier), question.Maybe(s.LootWeight)
	view.AverageSizeCM, view.XP = question.Maybe(s.AverageSize), question.Maybe(s.XP)
	view.BaseValue, view.Probability = question.Maybe(s.BaseValue), 0
	view.Price = question.Maybe(game.Sale(s, s.AverageSize, webfishing.Normal))
	if s.Table != webfishing.MetalTable {
		view.AlphaPrice = question.Maybe(game.Sale(s, s.AverageSize, webfishing.Alpha))
	}
	if t := a.table(s.Table); t != nil {
		view.TableShare = question.Maybe(s.LootWeight / t.Weight)
		view.Probability = question.Maybe(t.chance(s.ID))
	}
	return view
}
