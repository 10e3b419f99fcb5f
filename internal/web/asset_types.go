package web

import (
	"net/http"
	"path"
)

// assetTypes is fixed because Go would ask the system. Windows keeps types in
// the registry, where other programs change them, and a browser refuses a
// script or a style sheet of the wrong type.
var assetTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".svg": "image/svg+xml",
}

func serveAsset(w http.ResponseWriter, r *http.Request) {
	mediaType, known := assetTypes[path.Ext(r.URL.Path)]
	if !known {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", mediaType)
	http.FileServerFS(assets).ServeHTTP(w, r)
}
