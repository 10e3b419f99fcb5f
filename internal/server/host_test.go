package server

import (
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestLoopbackAnswersOnlyToItsOwnNames(t *testing.T) {
	onLoopback := CheckHost(&net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 8080}, []string{"Creel.test"}, says("page"))
	onAll := CheckHost(&net.TCPAddr{IP: net.IPv6unspecified, Port: 8080}, nil, says("page"))
	for host, own := range map[string]bool{
		"127.0.0.1:8080": true, "localhost:8080": true, "LOCALHOST.": true, "[::1]:8080": true, "[::1]": true, "creel.localhost:80": true,
		"creel.test:443": true, "other.test:8080": false, "localhost.other.test": false, "127.0.0.1.other.test": false, "0.0.0.0:8080": false, "": false,
	} {
		r := httptest.NewRequest(http.MethodGet, "/", nil)
		r.Host = host
		if w := call(onLoopback, r); (w.Code == http.StatusOK) != own {
			t.Errorf("on loopback, %q got %d", host, w.Code)
		}
		if w := call(onAll, r); w.Code != http.StatusOK {
			t.Errorf("on every address, %q got %d", host, w.Code)
		}
	}
}

func TestOnlyHere(t *testing.T) {
	for _, c := range []struct {
		from, host, forwarded string
		want                  bool
	}{
		{"127.0.0.1:5000", "localhost:8080", "", true},
		{"[::1]:5000", "[::1]:8080", "", true},
		{"192.0.2.1:5000", "localhost:8080", "", false},
		{"127.0.0.1:5000", "other.test:8080", "", false},
		{"127.0.0.1:5000", "127.0.0.1:8080", "192.0.2.1", false},
	} {
		r := httptest.NewRequest(http.MethodGet, "/", nil)
		r.RemoteAddr, r.Host = c.from, c.host
		r.Header.Set("X-Forwarded-For", c.forwarded)
		if got := call(OnlyHere(says("here"), says("elsewhere")), r).Body.String(); (got == "here") != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
