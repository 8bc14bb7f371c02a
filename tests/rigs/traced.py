"""Watching a command with strace, which sees what native code and child processes do too."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

NO_NETWORK = ("unshare", "--map-root-user", "--net")
CHANGES = re.compile(
    r"\d+ +(open\w*\(.*O_(WRONLY|RDWR|CREAT)|(creat|mkdir|mknod|rename|link|symlink|unlink|rmdir))"
)
PATH = re.compile(r'(?:<([^<>]*)>, )?"([^"]*)"')
"""A path, after the folder that it is relative to."""
ADDRESS = re.compile(r'sin6?_port=htons\((\d+)\).*?"([^"]+)"')


class Trace:
    """Put `prefix` before a command. Attempts count, whether or not they succeed."""

    def __init__(self, log, *, network=False):
        self._log = log
        walls = () if network else NO_NETWORK
        flags = ("-f", "--seccomp-bpf", "-qq", "-y", "-e", "trace=%network,%file", "-o", str(log))
        self.prefix = (*walls, "strace", *flags)
        if not (shutil.which("strace") and shutil.which("unshare")):
            pytest.skip("needs strace and unshare")
        if subprocess.call([*NO_NETWORK, "true"]):
            pytest.skip("needs user namespaces")

    def addresses(self):
        """Each host and port that was called, name servers included."""
        return {(host, int(port)) for port, host in ADDRESS.findall(self._log.read_text())}

    def written(self):
        """Each path that was made, changed or removed, other than devices and semaphores."""
        paths = set()
        for call in filter(CHANGES.match, self._log.read_text().splitlines()):
            named = PATH.findall(call)
            # What a symbolic link points to is not written.
            paths |= {Path(*each) for each in (named[1:] if " symlink" in call else named)}
        return {
            path for path in paths if not (path.is_char_device() or path.match("/dev/shm/sem.*"))
        }

    def written_outside(self, *folders):
        """The folders above these may be made too."""
        return {
            path
            for path in self.written()
            if not any(path.is_relative_to(each) or each.is_relative_to(path) for each in folders)
        }
