//go:build !noworkbook

package sheet

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"github.com/creel-calc/creel/internal/message"
)

func encodingNamed(label string) (encoding.Encoding, error) {
	named, err := htmlindex.Get(label)
	if err != nil {
		return nil, message.Errorf("unknown encoding %.40q: give {--encoding} a name such as shift_jis, windows-1252, gbk, euc-kr or utf-16le", label)
	}
	return named, nil
}
