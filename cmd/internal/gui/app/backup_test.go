package app_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/screentest"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/play/launch"
	"tetrad/cmd/internal/store/storetest"
)

func waitFor(d *screentest.Driver, name string) {
	d.Until(name, func() bool { _, ok := d.Find(name); return ok })
}

func TestABackupFromSettingsIsRestoredWithoutARestart(t *testing.T) {
	from := start(t, screentest.At(t, disk.At(storetest.ReleasedHome(t))), launch.Request{})
	from.Settings.Language = "de"
	from.Click("more")
	from.Click("settings")
	from.Click("back up")
	from.Press(widget.Tab, widget.Enter)
	path := from.Clipboard.Text()
	if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Fatalf("the backup is %v, %v", info, err)
	}
	archive, _ := os.ReadFile(path)

	for how, restore := range map[string]func(*screentest.Driver){
		"dropped": func(d *screentest.Driver) { drop(t, d, "Mine.ZIP", string(archive)) },
		"chosen": func(d *screentest.Driver) {
			d.FindBackups = func() []screen.BackupFile {
				return []screen.BackupFile{{Name: filepath.Base(path), Read: func() ([]byte, error) { return archive, nil }}}
			}
			d.Click("more")
			d.Click("settings")
			d.Click("restore")
			d.Click("backup")
		},
	} {
		d := start(t, screentest.New(t), launch.Request{})
		waitFor(d, "first lesson")
		drop(t, d, "torn.zip", string(archive[:100]))
		wantNotice(t, d, "Cannot restore torn.zip: the archive is damaged")
		restore(d)
		wantNotice(t, d, "merged")
		waitFor(d, "Mehr")
		d.Until("the welcome to go", func() bool { _, ok := d.Find("first lesson"); return !ok })
		if d.Settings != from.Settings || len(d.Packs()) != len(from.Packs()) {
			t.Errorf("%s: the settings are %+v, with %d packs", how, d.Settings, len(d.Packs()))
		}
	}
}

func TestRefusedLastingStorageBringsOneOfferOnceThereIsProgress(t *testing.T) {
	asked, installed := make(chan struct{}, 3), false
	open := func(d *screentest.Driver) *screentest.Driver {
		d.Persist = func() bool { asked <- struct{}{}; return false }
		d.Installer = func() func() { return func() { installed = true } }
		return start(t, d, launch.Request{})
	}
	d := open(screentest.New(t))
	if waitFor(d, "first lesson"); len(asked) > 0 {
		t.Error("a newcomer's browser was asked")
	}
	drop(t, d, "game.json", record)
	d.Press(widget.Escape)
	waitFor(d, "install")
	d.AuditPhone()
	if d.Click("install"); !installed {
		t.Error("Install does nothing")
	}
	d.Close()
	d = open(screentest.At(t, d.Files))
	d.Until("the second request", func() bool { return len(asked) == 2 })
	d.Settle()
	if _, again := d.Find("install"); again {
		t.Error("the offer came twice")
	}
}

func TestALatticeDroppedWithNoPathIsEdited(t *testing.T) {
	d := start(t, screentest.New(t), launch.Request{})
	d.Send(widget.Event{Kind: widget.FileDropped, File: widget.DroppedFile{Name: "a.toml"}, Text: "name = 'Dot'\nmesh = 'cubic'\nadd = [[0, 0, 0]]"})
	d.Press(widget.Ctrl | 'S')
	d.Settle()
	wantNotice(t, d, "dot.toml")
}
