import shutil
import subprocess
import time

import pytest

from tests.rigs.window import PATIENCE_S, TRAINER, environment, saved


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
def test_in_tmux_the_screen_is_cleared_once_and_given_back(home, tmp_path):
    def tmux(*args):
        command = ["tmux", "-S", "socket", "-f", "/dev/null", "-u", *args]
        return subprocess.check_output(command, cwd=tmp_path, env=environment(home), text=True)

    def see(text):
        end_s = time.monotonic() + PATIENCE_S
        while text not in (screen := tmux("capture-pane", "-p")):
            assert time.monotonic() < end_s, screen
            time.sleep(0.05)

    def modes():
        return tmux("display", "-p", "#{alternate_on} #{cursor_flag}").split()

    script = f"echo before; read _; {TRAINER} drill --cards 2 --deadline 400; echo after; cat"
    tmux("new", "-d", "-x", "80", "-y", "23", "sh", "-c", script)
    try:
        tmux("pipe-pane", f"cat > {tmp_path}/bytes")
        tmux("send-keys", "Enter")
        see("? rules")
        assert modes() == ["1", "0"]
        tmux("send-keys", "Enter")
        see("RESULTS")
        tmux("send-keys", "q")
        see("after")
        see("before")
        assert modes() == ["0", "1"]
    finally:
        tmux("kill-server")
    assert (tmp_path / "bytes").read_bytes().count(b"\x1b[2J") == 1
    assert saved(home)[0]["clock"] == "fence"
