import threading

import pytest
import watchfiles.main

from app.project import watcher


@pytest.mark.parametrize(("filesystem", "polls"), [("ext4", False), ("9p", True)])
def test_under_wsl_only_a_windows_drive_is_polled(repo, api_for, tmp_path, monkeypatch, filesystem, polls):
    mounts = tmp_path / "mounts"
    mounts.write_text(f"/dev/sdc / ext4 rw 0 0\nC:\\134 {tmp_path} {filesystem} rw 0 0\n")
    monkeypatch.setattr(watcher, "MOUNTS", mounts)
    monkeypatch.delenv("WATCHFILES_FORCE_POLLING", raising=False)
    monkeypatch.setattr(watchfiles.main, "_auto_force_polling", lambda: True)
    stop, kinds, notifier = threading.Event(), [], watchfiles.main.RustNotify

    def start(*arguments):
        stop.set()
        kinds.append(repr(started := notifier(*arguments)))
        return started

    monkeypatch.setattr(watchfiles.main, "RustNotify", start)
    watcher.follow(api_for(repo.root).project, lambda: None, stop)
    assert ["PollWatcher" in kind for kind in kinds] == [polls]
