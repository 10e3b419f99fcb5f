package history

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
)

// DefaultPath returns where the history is kept in the user's data folder.
func DefaultPath() (string, error) {
	folder, err := dataFolder()
	if err != nil {
		return "", message.Errorf("cannot tell where your data folder is (%w): give the history's path with {--history}", err)
	}
	return filepath.Join(folder, "creel", "webfishing-history.csv"), nil
}

// Find returns [DefaultPath], or "" if no history has been begun there.
func Find() (string, error) {
	path, err := DefaultPath()
	if _, missing := os.Stat(path); errors.Is(missing, fs.ErrNotExist) {
		return "", err
	}
	return path, err
}

func dataFolder() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir() // These keep data and settings in one folder.
	}
	if folder := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// Load returns the content of a history's file, which is empty if there is no file yet.
func Load(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err == nil && !info.Mode().IsRegular():
		return nil, message.Errorf("%s is not a file: give {--history} the name of one", path)
	case err == nil && info.Size() > MaxBytes:
		return nil, message.Errorf("%s is over the limit of %d MB: move it away, and a new history begins", path, MaxBytes>>20)
	}
	return os.ReadFile(path)
}

// Append adds rows to a history, making the file and its folder if need be.
//
// It takes no lock and never rewrites the file. The rows go in one write to its
// end, so two writers cannot mix their lines, and being killed can only cut the
// last line short.
func Append(path string, rows ...Row) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	lines, err := linesToAdd(file, rows)
	if err == nil && len(lines) > 0 {
		_, err = file.Write(lines)
	}
	return cmp.Or(err, file.Close())
}

// linesToAdd writes rows as the file has them, since a spreadsheet may have
// changed its separator, or the order of its columns.
func linesToAdd(file *os.File, rows []Row) ([]byte, error) {
	head, tail, err := ends(file)
	if err != nil {
		return nil, err
	}
	var lines bytes.Buffer
	if len(tail) > 0 && !bytes.HasSuffix(tail, []byte("\n")) {
		lines.WriteByte('\n')
	}
	out := csv.NewWriter(&lines)
	if unstarted(head) {
		head = []byte(headingLine + "\n")
		lines.Write(head)
	}
	var order []int
	if out.Comma, order = findHeadings(head); order == nil {
		return nil, message.Errorf(`%s is not a history in CSV: save it as "CSV UTF-8" with its headings, or give {--history} another name`, file.Name())
	}
	for _, row := range rows {
		cells, ordered := row.cells(), make([]string, len(order))
		for i, column := range order {
			if column >= 0 {
				ordered[i] = cells[column]
			}
		}
		// Another copy of Creel may have been first with this row.
		if !bytes.Contains(tail, []byte("\n"+strings.Join(ordered, string(out.Comma))+"\n")) {
			_ = out.Write(ordered) // A buffer cannot fail.
		}
	}
	out.Flush()
	return lines.Bytes(), nil
}

// ends returns the first and last few rows' worth of a file.
func ends(file *os.File) (head, tail []byte, err error) {
	const length = 8 << 10
	info, err := file.Stat()
	if err != nil {
		return nil, nil, err
	}
	if head, err = io.ReadAll(io.NewSectionReader(file, 0, length)); err != nil {
		return nil, nil, err
	}
	tail, err = io.ReadAll(io.NewSectionReader(file, max(0, info.Size()-length), 2*length))
	return head, tail, err
}

// findHeadings returns a file's separator, and which of our columns each of its own is, or -1.
func findHeadings(head []byte) (separator rune, order []int) {
	isBreak := func(r rune) bool { return r == '\n' || r == '\r' }
	for line := range strings.FieldsFuncSeq(string(head), isBreak) {
		for _, separator := range ",;\t|" {
			order, found := []int(nil), 0
			for cell := range strings.SplitSeq(line, string(separator)) {
				column := slices.IndexFunc(headings, func(heading string) bool { return names.Key(heading) == names.Key(cell) })
				if order = append(order, column); column >= 0 {
					found++
				}
			}
			if found == len(headings) && !strings.ContainsRune(line, 0) { // UTF-16 has a zero in each letter.
				return separator, order
			}
		}
	}
	return 0, nil
}
