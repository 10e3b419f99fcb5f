package web_test

import (
	"net/http"
	"strings"
	"testing"
)

// A save's own gear is now the default, but the first release's links meant Crickets and the Bare Hook.
func TestFirstLinksKeepTheirDefaults(t *testing.T) {
	const withFlyHook = "?v=1&player=1BgQEAgIAKAS4F8gkKqYdAg8ABIBFAAYAAIAAAgIABAABABT_v_____7__3UPABDcn8_uz_ycvQAQTI1BhooQAAEACEQAAAYAAAAAAHjE"
	for _, link := range []string{"/webfishing/rate" + withFlyHook, "/webfishing/target" + withFlyHook + "&species=fish_lake_salmon"} {
		if got := lead(reply(t, pages(), get(link), http.StatusOK)); !strings.Contains(got, "Crickets and the Bare Hook in the lake") {
			t.Errorf("%s says %q", link, got)
		}
	}
}
