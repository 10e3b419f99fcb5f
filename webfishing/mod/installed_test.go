package mod

import (
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/creel-calc/creel/internal/testutil/modtest"
)

type files = modtest.Files

const (
	plainFish    = header + fishPairs
	pondManifest = `{"Id": "Pond", "PackPath": "Pond.pck"}`
	pondScript   = "const ID = \"Pond\"\nLure.add_content(ID, \"ottor\", \"mod://fish/otter.tres\")\n"
)

func pondFiles() files {
	return files{
		"res://mods/Pond/fish/otter.tres": plainFish, "res://mods/Pond/main.gdc": modtest.Compile(pondScript),
		"res://mods/Pond/hat.tres": `[gd_resource type="ArrayMesh"]`, "res://.import/otter.stex": "picture",
	}
}

func pondPack() string { return pondFiles().Pack() }

// under returns the files in a folder.
func under(folder string, inner files) files {
	outer := files{}
	for name, content := range inner {
		outer[folder+name] = content
	}
	return outer
}

func with(a, b files) files {
	maps.Copy(a, b)
	return a
}

func installedPond() files {
	return under("GDWeave/mods/Pond/", files{"manifest.json": pondManifest, "Pond.pck": pondPack()})
}

func onDisk(all files) fstest.MapFS {
	disk := fstest.MapFS{}
	for name, content := range all {
		disk[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return disk
}

func readUploaded(all files) (*Mod, error) {
	var uploaded []File
	for _, name := range slices.Sorted(maps.Keys(all)) {
		uploaded = append(uploaded, File{name, []byte(all[name])})
	}
	return Read(uploaded...)
}

// expectFish reads files as a folder and as an upload, and wants the same ids of both.
func expectFish(t *testing.T, what string, all files, ids ...string) *Mod {
	t.Helper()
	fromDisk, diskErr := ReadFS(onDisk(under("top/", all)), "top")
	uploaded, uploadErr := readUploaded(all)
	if diskErr != nil || uploadErr != nil {
		t.Fatalf("%s: %v; %v", what, diskErr, uploadErr)
	}
	for _, m := range []*Mod{fromDisk, uploaded} {
		var got []string
		for _, fish := range m.Fish {
			got = append(got, fish.Species.ID)
		}
		expect(t, what, got, ids)
	}
	return fromDisk
}

func TestEveryFormOfAnInstalledMod(t *testing.T) {
	download := with(installedPond(), files{"manifest.json": `{"name": "Pond"}`, "icon.png": "", "__MACOSX/._Pond.pck": "junk"})
	for what, all := range map[string]files{
		"a pack":             {"Pond.pck": pondPack()},
		"a mod's folder":     {"manifest.json": byteOrderMark + pondManifest, "pond.PCK": pondPack()},
		"a download":         {"Pond.zip": download.Zip()},
		"a zip from Windows": {"Pond.zip": files{`GDWeave\mods\Pond\Pond.pck`: pondPack(), `GDWeave\mods\Pond\manifest.json`: pondManifest}.Zip()},
		"a zip in a zip":     {"all.zip": files{"Pond.zip": download.Zip()}.Zip()},
		"a profile": under("Default/", with(installedPond(), files{
			"GDWeave/mods/Tool/manifest.json":   `{"Id": "Tool", "AssemblyPath": "Tool.dll"}`,
			"GDWeave/mods/Tool/words.csv":       "category,text\nmenu,hello\n",
			"GDWeave/disabled_mods/Old/Old.pck": files{"res://mods/Old/a.tres": plainFish}.Pack(),
			"webfishing.pck":                    files{"res://Resources/salmon.tres": plainFish}.Pack(),
		})),
	} {
		m := expectFish(t, what, all, "Pond.ottor")
		expect(t, what+": notes", m.Notes, nil)
		expect(t, what+": registered", m.Fish[0].Registered, true)
	}
	expectFish(t, "a pack beside a resource", files{"Pond.pck": pondPack(), "eel.tres": plainFish}, "Pond.ottor", "Some.Mod.eel")
}

func TestWhatTheLoaderWouldNotLoadIsLeftOutWithAWarning(t *testing.T) {
	other := files{"res://mods/Other/a.tres": plainFish}
	for want, extra := range map[string]files{
		"only a pack that a manifest.json names": {"Pond/Old.pck": other.Pack()},
		"does not load a zip":                    {"Other.zip": files{"Other.pck": other.Pack()}.Zip()},
		`"O.pck", which is not with it`:          {"O/manifest.json": `{"Id": "O", "PackPath": "O.pck"}`},
		"cut short":                              {"O/manifest.json": `{"Id": "O", "PackPath": "O.pck"}`, "O/O.pck": other.Pack()[:200]},
		"binary form":                            {"O/manifest.json": `{"Id": "O", "PackPath": "O.pck"}`, "O/O.pck": files{"res://a.tres.remap": ""}.Pack()},
		"not a sound manifest":                   {"O/manifest.json": `{"Id": `},
	} {
		expectWords(t, expectFish(t, want, with(installedPond(), under("GDWeave/mods/", extra)), "Pond.ottor").Warnings, want)
	}
}

func TestAnInstalledModNeedHaveNoFish(t *testing.T) {
	expectWords(t, expectFish(t, "a pack", files{"Hats.pck": files{"res://hat.png": ""}.Pack()}).Notes, "having no fish: Hats.pck")
	expectFish(t, "no pack", files{"GDWeave/mods/Tool/manifest.json": `{"Id": "Tool"}`})
}

func TestOnlyRegisteredFishCount(t *testing.T) {
	const call = "Lure.add_content(ID, "
	for script, want := range map[string]struct{ ids, says string }{
		call + `"z é", "mod://fish/b.tres")`:                                           {"Pond.z é", "Not in the game: a."},
		call + `"b", "mod://fish/b.tres")` + "\n" + call + `"a", "mod://fish/a.tres")`: {"Pond.b Pond.a", ""},
		call + `"x", "res://mods/Pond/fish/a.tres")`:                                   {"Pond.x", "Not in the game: b."},
		call + `"hat", "mod://hats/a.tres")`:                                           {"", "Not in the game: a, b."},
		`for n in ["b"]: ` + call + `n, "mod://fish/%s.tres" % n)`:                     {"Pond.b", "it seems: a."},
		`for f in ["mod://fish/a.tres"]: ` + call + `f.get_file(), f)`:                 {"Pond.a", "it seems: b."},
		`d.list_dir_begin()` + "\n" + call + `f, "mod://fish/" + f)`:                   {"Pond.a Pond.b", "all of them are counted"},
		`print("hello")`: {"Pond.a Pond.b", "all of them are counted"},
	} {
		script = "const ID = \"Pond\"\n" + script + "\n"
		fish := strings.Replace(plainFish, "Some.Mod", "Pond", 1)
		items := files{"fish/a.tres": fish, "fish/b.tres": fish}
		pack := with(under("res://mods/Pond/", items), files{"res://mods/Pond/main.gdc": modtest.Compile(script)}).Pack()
		var ids []string
		for _, id := range strings.Split(want.ids, "Pond.")[1:] {
			ids = append(ids, "Pond."+strings.TrimSpace(id))
		}
		expectWords(t, expectFish(t, script, files{"Pond.pck": pack}, ids...).Notes, want.says)
		expectWords(t, expectFish(t, script, with(items, files{"main.gd": script}), ids...).Notes, want.says)
	}
}

func TestAScriptSpeaksOnlyForItsOwnMod(t *testing.T) {
	other := strings.Replace(plainFish, "Some.Mod", "Other", 1)
	expectFish(t, "in folders", files{"a/main.gd": pondScript, "a/fish/otter.tres": plainFish, "a/draft.tres": plainFish, "b/eel.tres": plainFish},
		"Pond.ottor", "Some.Mod.eel")
	expectFish(t, "without them", files{"main.gd": pondScript, "otter.tres": plainFish, "draft.tres": plainFish, "eel.tres": other},
		"Pond.ottor", "Other.eel")
	m, err := ReadFS(onDisk(files{"src/main.gd": pondScript, "fish/otter.tres": plainFish}), "src/main.gd", "fish")
	if err != nil || m.Fish[0].Species.ID != "Pond.ottor" {
		t.Errorf("a script named from another folder: %+v, %v", m, err)
	}
}

// countingFS counts the bytes that are read from its files.
type countingFS struct {
	fstest.MapFS
	read *int
}

type countingFile struct {
	fs.File
	read *int
}

func (c countingFS) Open(name string) (fs.File, error) {
	file, err := c.MapFS.Open(name)
	return countingFile{file, c.read}, err
}

func (c countingFile) ReadAt(p []byte, offset int64) (int, error) {
	*c.read += len(p)
	return c.File.(io.ReaderAt).ReadAt(p, offset)
}

func TestOnlyTheEntriesNeededAreRead(t *testing.T) {
	noise := make([]byte, 1<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	heavy := files{"res://mods/Pond/music.ogg": string(noise), "res://mods/Pond/mesh.tres": string(noise)}
	for name, content := range map[string]string{
		"Pond.pck": with(pondFiles(), heavy).Pack(),
		"Pond.zip": files{"Pond.pck": pondPack(), "Music.pck": files{"res://music.ogg": string(noise)}.Pack(), "icon.png": string(noise)}.Zip(),
	} {
		disk := countingFS{onDisk(files{name: content}), new(int)}
		if m, err := ReadFS(disk, name); err != nil || len(m.Fish) != 1 || *disk.read == 0 || *disk.read > len(noise)/5 {
			t.Errorf("%s: read %d bytes of %d: %v", name, *disk.read, len(content), err)
		}
	}
}

func TestLimits(t *testing.T) {
	// claim changes the unpacked size that a zip's list gives for its first file.
	claim := func(archive, size string) string {
		at := strings.Index(archive, "PK\x01\x02") + 24
		return archive[:at] + size + archive[at+4:]
	}
	zipped := files{"Pond.pck": pondPack()}.Zip()
	manyFish := files{}
	for i := range 2*mostFish + 1 {
		manyFish[fmt.Sprintf("%d.tres", i)] = plainFish
	}
	for want, all := range map[string]files{
		"limit of 512 MB":        {"a.zip": claim(zipped, "\x00\x00\x00\x40")},
		"limit of 32 MB":         {"a.zip": files{"b.zip": claim(files{"c.csv": strings.Repeat("a", 2000)}.Zip(), "\x00\x00\x00\x04")}.Zip()},
		"limit of 2 zips":        {"a.zip": files{"b.zip": files{"c.zip": zipped}.Zip()}.Zip()},
		"limit of 100000 files":  {"a.pck": pondPack()[:84] + "\x00\x00\x02\x00"},
		"limit of 64 folders":    {strings.Repeat("a/", 70) + "a.tres": plainFish},
		"limit of 1000 fish":     manyFish,
		"limit of 1 MB":          {"a.pck": with(pondFiles(), files{"res://big.gd": strings.Repeat(" ", largestScript+1)}).Pack()},
		"limit of 50000 strings": {"a.tres": plainFish, "main.gd": strings.Repeat(`"",`, mostStrings+1)},
		"not a valid zip":        {"a.zip": zipped[:len(zipped)/2]},
	} {
		_, err := ReadFS(onDisk(all), ".")
		expectWords(t, err, want)
	}
}

func TestAZipsChecksumIsChecked(t *testing.T) {
	archive := []byte(files{"Pond.pck": pondPack()}.Zip())
	archive[strings.Index(string(archive), "PK\x01\x02")+16]++
	_, err := Read(File{"Pond.zip", archive})
	expectWords(t, err, "checksum", "download")
}

func TestLinksAreFollowedButNotInCircles(t *testing.T) {
	root := t.TempDir()
	if err := os.CopyFS(root, onDisk(files{"store/Pond.pck": pondPack(), "mods/.keep": ""})); err != nil {
		t.Fatal(err)
	}
	for link, target := range map[string]string{"mods/Pond": "../store", "mods/again": ".", "mods/gone": "../nowhere"} {
		if err := os.Symlink(target, filepath.Join(root, link)); err != nil {
			t.Skip(err)
		}
	}
	if m, err := ReadFS(os.DirFS(root), "mods"); err != nil || len(m.Fish) != 1 || len(m.Fish[0].item.warnings) > 1 {
		t.Errorf("got %+v, %v", m, err)
	}
}

func TestFind(t *testing.T) {
	const mods = "/GDWeave/mods"
	for want, installed := range map[string][]string{
		"game" + mods:         {"game", "profiles/One"},
		"profiles/One" + mods: {"profiles/One"},
		"several profiles":    {"profiles/One", "profiles/Two"},
		"found no":            nil,
	} {
		root := t.TempDir()
		for _, folder := range installed {
			if err := os.MkdirAll(filepath.Join(root, folder, mods, "Pond"), 0o755); err != nil {
				t.Fatal(err)
			}
		}
		path, err := findIn([]string{filepath.Join(root, "game")}, []string{filepath.Join(root, "profiles")})
		expectWords(t, []any{filepath.ToSlash(path), err}, want)
	}
}

func TestRecognize(t *testing.T) {
	for content, want := range map[string]bool{
		pondPack(): true, installedPond().Zip(): true, plainFish: true, pondScript: true, pondManifest: true, "Item Name;tier\n": true,
		files{"xl/workbook.xml": ""}.Zip(): false, "species,quality\n": false, "version = 1\nloot_weight = 2\n": false, "": false,
	} {
		expect(t, fmt.Sprintf("%.20q", content), Recognize([]byte(content)), want)
	}
}
