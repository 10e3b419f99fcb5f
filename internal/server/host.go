package server

import (
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
)

// CheckHost refuses a request to a loopback listener unless it names this
// computer, or one of the names allowed. Another site can point its own name at
// 127.0.0.1, and the browser would then let its pages read the answers.
func CheckHost(listening net.Addr, allowed []string, next http.Handler) http.Handler {
	if !isLoopback(hostOf(listening.String())) {
		return next
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := hostOf(r.Host)
		if !isLoopback(host) && !slices.ContainsFunc(allowed, func(name string) bool { return hostOf(name) == host }) {
			refuse(w, r, http.StatusForbidden,
				message.New("this server does not answer to the name %.100q: use localhost, or start it with {--allow-host} and that name", host))
			return
		}
		next.ServeHTTP(w, r)
	})
}

// OnlyHere gives requests from this computer to one handler, and the rest to another.
func OnlyHere(here, elsewhere http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if fromThisComputer(r) {
			here.ServeHTTP(w, r)
		} else {
			elsewhere.ServeHTTP(w, r)
		}
	})
}

// fromThisComputer reports whether a request was made here, to one of this
// computer's own names, and not passed on by a proxy.
func fromThisComputer(r *http.Request) bool {
	proxied := slices.ContainsFunc([]string{"Forwarded", "X-Forwarded-For", "X-Real-Ip", "Via"}, func(name string) bool { return r.Header.Get(name) != "" })
	return isLoopback(hostOf(r.RemoteAddr)) && isLoopback(hostOf(r.Host)) && !proxied
}

// hostOf returns an address without its port, in one spelling.
func hostOf(address string) string {
	if host, _, err := net.SplitHostPort(address); err == nil {
		address = host
	}
	return strings.ToLower(strings.Trim(address, "[]."))
}

func isLoopback(host string) bool {
	ip, _ := netip.ParseAddr(host)
	return ip.IsLoopback() || host == "localhost" || strings.HasSuffix(host, ".localhost")
}
