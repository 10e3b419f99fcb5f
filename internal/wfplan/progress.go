package wfplan

import "github.com/creel-calc/creel/internal/hour"

// progress is what some fishing has brought.
type progress struct{ hours, money, xp, catches float64 }

func (p *progress) add(hours float64, h *hour.Hour) {
	p.hours += hours
	p.money += hours * h.Money
	p.xp += hours * h.XP
	p.catches += hours * (h.RodItems + h.BuddyFish)
}

// hoursToRank returns how long some fishing takes to bring the XP and catches that are
// still lacking.
func (n *needs) hoursToRank(so progress, h *hour.Hour) (hours float64) {
	if so.xp < n.xp {
		hours = (n.xp - so.xp) / h.XP
	}
	if so.catches < n.catches {
		hours = max(hours, (n.catches-so.catches)/(h.RodItems+h.BuddyFish))
	}
	return hours
}

func hoursOf(hours float64, h *hour.Hour) (p progress) {
	p.add(hours, h)
	return p
}

func (p progress) plus(q progress) progress {
	return progress{p.hours + q.hours, p.money + q.money, p.xp + q.xp, p.catches + q.catches}
}

func (p progress) times(share float64) progress {
	return progress{share * p.hours, share * p.money, share * p.xp, share * p.catches}
}
