"""What is on disk when the trainer is killed, has company, or cannot write."""

import subprocess
import sys
from random import Random
from time import sleep

from tests.rigs import made
from tests.rigs.eyes import next_card, play_drill
from tests.rigs.window import saved
from trainer.session_types import SESSION_TYPES
from trainer.storage.store import Store

SAVES_FOR_EVER = """
import sys
from pathlib import Path
from trainer.session_types import SESSION_TYPES
from trainer.storage.store import Store
store = Store(Path(sys.argv[1]), SESSION_TYPES)
[session] = store.sessions()
print(flush=True)
while True:
    store.save(session)
"""
NO_ROOM = """
import resource
from trainer.cli.main import main
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
main()
"""


def test_kill_9_in_the_middle_of_a_save_leaves_the_session_whole(home):
    session, rng = made.drill(cards=2000), Random(0)
    folder = made.keep(home, session).folder
    for _ in range(8):
        command = [sys.executable, "-c", SAVES_FOR_EVER, folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as saver:
            saver.stdout.readline()
            sleep(rng.uniform(0, 0.02))
            saver.kill()
        store = Store(folder, SESSION_TYPES)
        assert (list(store.sessions()), store.skipped) == ([session], {})


def test_kill_9_loses_only_the_card_in_flight(drill, home):
    window = drill(9)
    play_drill(window, 2)
    next_card(window, 3)
    window.process.kill()
    assert len(saved(home)[0]["trials"]) == 2


def test_eight_trainers_at_once_lose_nothing(launch, home):
    windows = [
        launch("drill", "--cards", 1, "--deadline", 300, "--seed", 1, ready=False) for _ in range(8)
    ]
    for window in windows:
        window.see("[?] rules")
    for window in windows:
        window.press("enter")
    for window in windows:
        window.see("RESULTS")
    assert [(each["completed"], len(each["trials"])) for each in saved(home)] == [(True, 1)] * 8


def test_with_no_room_earlier_files_are_intact_the_player_is_told_and_sees_results(drill, home):
    earlier = made.drill(days_ago=1)
    store = made.keep(home, earlier)
    window = drill(1, command=(sys.executable, "-B", "-c", NO_ROOM))
    play_drill(window, 1)
    window.see("(?s)RESULTS.*Not saved.*100% right")
    window.press("q")
    assert window.ended() == 0
    assert b"could not be saved" in window.output
    assert (list(store.sessions()), len(list(store.folder.iterdir()))) == ([earlier], 1)


def test_a_folder_that_cannot_be_made_does_not_stop_the_game(drill, home):
    (home / "sessions").write_text("a file in its way")
    window = drill(1)
    play_drill(window, 1)
    window.see("(?s)RESULTS.*Not saved.*100% right")
