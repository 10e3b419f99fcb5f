package webfishing

import (
	"context"
	"reflect"
	"runtime"
	"sync/atomic"

	"github.com/creel-calc/creel/internal/wfplan"
	"github.com/creel-calc/creel/webfishing"
)

// A begunPlan is a plan for now, with what it was asked.
type begunPlan struct {
	game    *webfishing.Game
	request wfplan.Request
	plan    *wfplan.Plan
}

// lastBegun lets the static site, which asks for now and then for the whole plan, do the
// first half of the work once. Nothing else asks that way, so nothing else keeps one.
var lastBegun atomic.Pointer[begunPlan]

func findPlan(ctx context.Context, game *webfishing.Game, r wfplan.Request, nowOnly bool) (*wfplan.Plan, error) {
	begun := lastBegun.Swap(nil)
	switch {
	case nowOnly:
		p, err := wfplan.Now(ctx, game, r)
		if err == nil && runtime.GOARCH == "wasm" {
			lastBegun.Store(&begunPlan{game, r, p})
		}
		return p, err
	case begun != nil && begun.game == game && reflect.DeepEqual(begun.request, r):
		return begun.plan.Whole(ctx)
	}
	return wfplan.New(ctx, game, r)
}
