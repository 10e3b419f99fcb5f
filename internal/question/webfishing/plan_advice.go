package webfishing

import (
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/watch"
	"github.com/creel-calc/creel/internal/wfplan"
)

var _ watch.Advisor = (*planAnswer)(nil)

// Advice gives the first step to whoever follows a save, who is alerted when it changes.
func (a *planAnswer) Advice() watch.Advice {
	if a.Done {
		return watch.Advice{}
	}
	now := a.Steps[0]
	advice := watch.Advice{Buy: purchaseNames(now.Buy)}
	if now.Ends != string(wfplan.Finish) {
		advice.Setup = message.New("%s", now.phrase())
	}
	return advice
}
