package mod

import "github.com/creel-calc/creel/internal/message"

// MaxBytes limits what is taken into memory at once: resources, scripts, sheets
// and any zip within a zip. The rest of a pack or a zip does not count.
const MaxBytes = 32 << 20

// The other limits on one reading. The largest mods have some dozens of fish,
// and some hundreds of files.
const (
	mostFish        = 1000
	mostEntries     = 100_000   // in folders, zips and packs together
	mostUnpacked    = 512 << 20 // bytes taken out of zips, kept or not
	mostZipDepth    = 2
	mostFolderDepth = 64
	mostStrings     = 50_000 // in one mod's scripts
	largestScript   = 1 << 20
)

// A limitError ends the whole reading, where any other fault leaves out one file.
type limitError struct{ error }

func (e limitError) Message() message.Message { return message.Of(e.error) }
func (e limitError) Unwrap() error            { return e.error }

var (
	errTooManyFish     = limitError{message.Errorf("the files hold more than the limit of %d fish: read fewer mods at once", mostFish)}
	errTooManyEntries  = limitError{message.Errorf("the folders, zips and packs list more than the limit of %d files: read fewer mods at once", mostEntries)}
	errTooDeep         = limitError{message.Errorf("a file lies past the limit of %d folders within one another: give the mod's own folder", mostFolderDepth)}
	errTooMuchText     = limitError{message.Errorf("the files are over the limit of %d MB: give only those of the fish", MaxBytes>>20)}
	errTooMuchUnpacked = limitError{message.Errorf("the zips unpack to more than the limit of %d MB: unpack them, and give the folder", mostUnpacked>>20)}
)

// A budget counts what one reading has used.
type budget struct{ text, unpacked, entries, items int64 }

func (b *budget) spendText(bytes int64) error { return spend(&b.text, bytes, MaxBytes, errTooMuchText) }

func (b *budget) spendUnpacked(bytes int64) error {
	return spend(&b.unpacked, bytes, mostUnpacked, errTooMuchUnpacked)
}

func (b *budget) spendEntries(count int) error {
	return spend(&b.entries, int64(count), mostEntries, errTooManyEntries)
}

// spendItems allows for fish that turn out not to be registered, or to be given twice.
func (b *budget) spendItems(count int) error {
	return spend(&b.items, int64(count), 2*mostFish, errTooManyFish)
}

func spend(used *int64, amount, limit int64, past error) error {
	if amount < 0 || amount > limit-*used {
		return past
	}
	*used += amount
	return nil
}
