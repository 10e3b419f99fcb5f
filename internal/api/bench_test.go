package api_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/api"
	"github.com/creel-calc/creel/internal/question/catalog"
)

func BenchmarkOdds(b *testing.B) {
	benchmarkRequest(b, "webfishing/odds", `{"water": "ocean", "bait": "nautilus", "lure": "large_lure"}`)
}

func BenchmarkPlanForANewGame(b *testing.B) { benchmarkRequest(b, "webfishing/plan", `{}`) }

func benchmarkRequest(b *testing.B, path, body string) {
	handler := api.Handler(catalog.Questions(), "")
	b.ReportAllocs()
	for b.Loop() {
		w := httptest.NewRecorder()
		if handler.ServeHTTP(w, httptest.NewRequest(http.MethodPost, api.Prefix+path, strings.NewReader(body))); w.Code != http.StatusOK {
			b.Fatal(w.Body)
		}
	}
}
