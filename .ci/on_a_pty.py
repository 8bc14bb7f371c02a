"""Run a command with a pty of 80×24 as its input, from which Wine makes it a console."""

import fcntl
import os
import subprocess
import sys
import termios
from threading import Thread

master, slave = os.openpty()
termios.tcsetwinsize(slave, (24, 80))
process = subprocess.Popen(
    sys.argv[1:],
    stdin=slave,
    start_new_session=True,
    preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
)


def drain():
    while os.read(master, 65536):
        pass


Thread(target=drain, daemon=True).start()
sys.exit(process.wait())
