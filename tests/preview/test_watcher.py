import shutil
import time
from threading import Event, Thread

import pytest

from generator.preview.watcher import Watcher

PATIENCE = 60
NEVER = 2**63


@pytest.fixture
def watcher():
    made, stop = Watcher(), Event()
    thread = Thread(target=made.run, args=(stop,))
    thread.start()
    yield made
    stop.set()
    thread.join()


def test_every_save_by_rename_is_noticed(watcher, tmp_path):
    (path := tmp_path / "tables.md").write_text("0")
    watcher.follow([path], NEVER)
    for text in "123":
        seen = watcher.look()
        (tmp_path / "scratch").write_text(text)
        (tmp_path / "scratch").replace(path)
        assert watcher.wait(seen, PATIENCE) > seen


def test_a_folder_that_goes_and_comes_back_is_still_watched(watcher, tmp_path):
    (folder := tmp_path / "pack").mkdir()
    (folder / "pack.yaml").write_text("one")
    watcher.follow([folder], NEVER)
    shutil.rmtree(folder)
    assert (seen := watcher.wait(0, PATIENCE)) > 0
    (folder / "art").mkdir(parents=True)
    (folder / "art" / "map.png").write_text("two")
    assert watcher.wait(seen, PATIENCE) > seen


def test_editors_litter_and_downloads_are_no_change(tmp_path):
    watcher = Watcher()
    watcher.follow([tmp_path], NEVER)
    for name in (".pack.yaml.swp", "pack.yaml~", "~$tables.docx", "cards.pdf"):
        (tmp_path / name).write_text("x")
    assert watcher.look() == 0


def test_a_save_during_the_first_print_is_not_missed(tmp_path):
    watcher, began = Watcher(), time.time_ns() - 10**10
    (tmp_path / "pack.yaml").write_text("x")
    watcher.follow([tmp_path], began)
    assert watcher.version == 1
