"""Nothing is sent but the request for the model, and nothing is written in others' folders."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

import pytest

from tests.rigs import sounds
from tests.rigs.eyes import COLOR_WORDS, F_BOMB, SWEAR_WORDS, card_on
from tests.rigs.traced import Trace
from tests.rigs.window import TRAINER
from trainer.voice import encoder

ROOT = Path(__file__).parents[2]
WAY_TO_THE_MODEL = f"/{encoder.REPOSITORY}/resolve/{encoder.REVISION}/{encoder.FILE}"
TOKEN = "hf_made_up_for_this_test"
MAIN = "from trainer.cli.main import main; main()"
IMPATIENT = "import time; time.sleep = lambda seconds: None\n"
NO_SYMLINKS = "import os\ndef refuse(*_): raise OSError\nos.symlink = refuse\n"


@pytest.fixture
def user(tmp_path):
    """An empty home directory."""
    (folder := tmp_path / "user").mkdir()
    return folder


def as_user(user, **more):
    """The start of a command that inherits nothing, and so none of the tests' own opt-outs."""
    usual = {"HOME": user, "PATH": os.environ["PATH"], "PYTHONDONTWRITEBYTECODE": 1}
    usual |= {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
    return ("env", "-i", *(f"{name}={value}" for name, value in (usual | more).items()))


def takes_of(tmp_path, *words):
    (folder := tmp_path / "takes").mkdir()
    for word in map(str.lower, words):
        for take in range(3):
            sound = sounds.in_a_room(sounds.word(word, take), seed=take)
            (folder / f"{word}_{take}.wav").write_bytes(sounds.wav(sound))
    return folder


def ran(*command):
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture
def hub(model):
    """A hub on loopback that has the model, and notes what it is asked. It can be made to fail.

    With `stalls_after`, it sends only that many bytes until `goes_on` is set.
    """

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            server.asked.append((self.command, self.path, str(self.headers)))
            self.send_response(server.status if self.path == WAY_TO_THE_MODEL else 404)
            self.send_header("X-Repo-Commit", encoder.REVISION)
            self.send_header("X-HF-Warning", "unauthenticated; Please set a token")
            self.send_header("ETag", encoder.SHA256)
            self.send_header(
                "Content-Length", encoder.BYTES if self.path == WAY_TO_THE_MODEL else 0
            )
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            if self.path == WAY_TO_THE_MODEL:
                data = model.read_bytes()
                with suppress(ConnectionError):
                    self.wfile.write(data[: server.stalls_after])
                    if server.stalls_after < len(data):
                        server.goes_on.wait()
                        self.wfile.write(data[server.stalls_after :])

        def do_POST(self):
            self.do_HEAD()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.status = [], 200
        server.stalls_after, server.goes_on = encoder.BYTES, Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.goes_on.set()
        server.shutdown()


def test_the_trace_sees_a_call_and_a_file_of_a_program_that_is_not_python(user, tmp_path, hub):
    trace = Trace(tmp_path / "trace")
    script = f"cd; touch id ../stray; (: </dev/tcp/127.0.0.1/{hub.server_port})"
    assert "unreachable" in ran(*trace.prefix, *as_user(user), "bash", "-c", script).stderr
    assert trace.addresses() == {hub.server_address}
    assert trace.written_outside(user / "data") >= {user / "id", user / "../stray"}


def test_enrolling_and_hearing_call_nobody_and_write_only_our_files(user, tmp_path, model):
    takes, trace = takes_of(tmp_path, "red", "blue"), Trace(tmp_path / "trace")
    ours = user / ".local/share/mind-trainer"
    start = (*trace.prefix, *as_user(user, ORT_DISABLE_TELEMETRY=0), TRAINER, "voice")
    for command, said in (
        (("enroll", "--from", takes, "--model", model.parent), "Enrolled 2 words"),
        (("hear", takes / "red_0.wav"), ": red, from"),
        (("forget",), "Deleted"),
    ):
        assert said in ran(*start, *command).stdout
        assert (trace.addresses(), trace.written_outside(ours)) == (set(), set())
    assert any(path.suffix == ".takes" for path in trace.written())


def test_a_spoken_drill_calls_nobody_and_writes_only_our_files(
    user, tmp_path, model, microphone, launch
):
    """The user has the two things that a desktop's sound server leaves in any home."""
    (pulse := user / ".config/pulse").mkdir(parents=True)
    (pulse / "cookie").write_bytes(bytes(256))
    (runtime := tmp_path / "runtime/pulse").mkdir(parents=True)
    start = (*as_user(user, XDG_RUNTIME_DIR=runtime.parent, **microphone.env), TRAINER)
    takes = takes_of(tmp_path, *COLOR_WORDS, *SWEAR_WORDS, F_BOMB, "black", "um", "wait")
    ran(*start, "voice", "enroll", "--from", takes, "--model", model.parent)
    trace = Trace(tmp_path / "trace")
    flags = ("--answer", "voice", "--cards", 3, "--deadline", 60_000)
    window = launch("drill", *flags, command=(*trace.prefix, *start))
    window.press("enter")
    while "RESULTS" not in window.text:
        if card := card_on(window):
            microphone.say(sounds.word(card.answer, 1))
        window.idle(2)
    window.press("q")
    assert window.ended() == 0
    ours = user / ".local/share/mind-trainer"
    assert any(path.parent == ours / "sessions" for path in trace.written())
    assert (trace.addresses(), trace.written_outside(ours, runtime)) == (set(), set())


@pytest.mark.parametrize("disk", ["", NO_SYMLINKS], ids=["symlinks", "no symlinks"])
def test_the_download_is_one_anonymous_file_and_one_line(user, tmp_path, hub, disk):
    trace = Trace(tmp_path / "trace", network=True)
    start = as_user(user, HF_ENDPOINT=hub.url, HF_TOKEN=TOKEN, HF_HUB_DISABLE_TELEMETRY=0)
    enroll = ("voice", "enroll", "--from", takes_of(tmp_path, "red"))
    first = ran(*trace.prefix, *start, sys.executable, "-c", disk + MAIN, *enroll)
    assert (first.returncode, first.stderr) == (0, f"Fetching {encoder.ABOUT}, this once.\n")
    assert trace.addresses() == {hub.server_address}
    folders = (user / ".local/share/mind-trainer", user / ".cache/huggingface/hub")
    assert trace.written_outside(*folders) == set()
    assert ran(*start, TRAINER, *enroll).stderr == ""
    assert [each[:2] for each in hub.asked] == [(way, WAY_TO_THE_MODEL) for way in ("HEAD", "GET")]
    assert not re.search(f"(?i){TOKEN}|authorization|agent/", str(hub.asked))


def test_a_damaged_model_is_found_by_doctor_and_fetched_again_by_enrolling(user, tmp_path, hub):
    start, takes = (*as_user(user, HF_ENDPOINT=hub.url), TRAINER), takes_of(tmp_path, "red")
    ran(*start, "voice", "enroll", "--from", takes)
    [cached] = user.glob(".cache/**/*.onnx")
    cached.write_bytes(bytes(encoder.BYTES))
    assert "gone or damaged" in " ".join(ran(*start, "doctor").stdout.split())
    assert ran(*start, "voice", "enroll", "--from", takes).returncode == 0
    assert ": red, from" in ran(*start, "voice", "hear", takes / "red_0.wav").stdout


def test_the_progress_of_the_download_adds_up_to_its_size(user, hub):
    script = "from trainer.voice import encoder; encoder.fetch(print)"
    start = as_user(user, HF_ENDPOINT=hub.url, HF_HUB_DISABLE_XET=0)
    batches = list(map(float, ran(*start, sys.executable, "-c", script).stdout.split()))
    assert (sum(batches), len(batches) > 1) == (encoder.BYTES, True)


@pytest.mark.parametrize("fault", ["no answer", "an error", "a file for a cache"])
def test_a_failed_download_names_its_cause_and_the_way_by_hand(user, tmp_path, hub, fault):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}" if fault == "no answer" else hub.url
        hub.status = 503 if fault == "an error" else 200
        if fault == "a file for a cache":
            (user / ".cache").touch()
        start = (*as_user(user, HF_ENDPOINT=url), sys.executable, "-c", IMPATIENT + MAIN)
        failed = ran(*start, "voice", "enroll", "--from", takes_of(tmp_path, "red"))
    _, said = failed.stderr.splitlines()
    assert failed.returncode == 2
    assert f" {url}{WAY_TO_THE_MODEL} " in said
    assert "trainer voice enroll --model" in said
    assert ("network" in said, ".cache" in said) == ("cache" not in fault, "cache" in fault)


def test_a_download_that_fails_before_a_game_is_told_on_a_page(launch, tmp_path, hub, microphone):
    hub.status = 404
    env = {"HF_ENDPOINT": hub.url, "HF_HUB_CACHE": str(tmp_path / "hub"), **microphone.env}
    window = launch("drill", "--answer", "voice", env=env)
    window.choose("enter", "fetch it")
    window.choose("enter", "Check your network")
    assert WAY_TO_THE_MODEL in "".join(window.text.split())
    window.choose("escape", "[?] rules")


@pytest.mark.parametrize("contents", [None, "not a certificate"], ids=["missing", "junk"])
def test_a_stale_file_of_certificates_is_named_and_the_disk_is_not_blamed(
    user, tmp_path, hub, contents
):
    stale = tmp_path / "stale.pem"
    if contents:
        stale.write_text(contents)
    start = (*as_user(user, HF_ENDPOINT=hub.url, SSL_CERT_FILE=stale), TRAINER)
    failed = ran(*start, "voice", "enroll", "--from", takes_of(tmp_path, "red"))
    assert (failed.returncode, "cannot be saved" in failed.stderr) == (2, False)
    assert f"SSL_CERT_FILE names {stale}" in failed.stderr


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_a_certificate_that_is_not_trusted_is_named_and_the_network_is_not_blamed(user, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    made_up = ("-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1")
    ran("openssl", "req", *made_up, "-keyout", key, "-out", certificate)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with ThreadingHTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever, daemon=True).start()
        start = as_user(user, HF_ENDPOINT=f"https://127.0.0.1:{server.server_port}")
        enroll = ("voice", "enroll", "--from", takes_of(tmp_path, "red"))
        failed = ran(*start, sys.executable, "-c", IMPATIENT + MAIN, *enroll)
        server.shutdown()
    assert "certificate is not trusted" in failed.stderr


@pytest.mark.parametrize("key", ["escape", "ctrl-c"])
@pytest.mark.parametrize(
    ("sent", "shown"), [(0, r"Connecting · [1-9]\d* s"), (1_050_000, r"(?s)3%.*1\.0 of 30\.9 MB")]
)
def test_a_slow_download_shows_that_it_works_and_leaves_nothing_if_it_is_stopped(
    launch, tmp_path, hub, microphone, key, sent, shown
):
    hub.stalls_after, cache = sent, tmp_path / "hub"
    env = {"HF_ENDPOINT": hub.url, "HF_HUB_CACHE": str(cache), **microphone.env}
    window = launch("voice", "enroll", env=env, ready=False)
    window.see("fetch it")
    window.press("enter")
    window.see(shown)
    window.until(lambda: list(cache.rglob("*.incomplete")))
    window.press(key)
    window.ended()
    assert list(cache.rglob("*.incomplete")) == []


def test_a_download_that_is_stopped_does_not_go_on_behind_the_ready_screen(
    launch, tmp_path, hub, microphone
):
    hub.stalls_after, cache = 1_050_000, tmp_path / "hub"
    env = {"HF_ENDPOINT": hub.url, "HF_HUB_CACHE": str(cache), **microphone.env}
    window = launch("drill", "--answer", "voice", env=env)
    window.choose("enter", "fetch it")
    window.choose("enter", "1.0 of 30.9 MB")
    window.choose("escape", "[?] rules")
    hub.goes_on.set()
    window.choose("enter", "fetch it")
    window.choose("enter", "word 1 of")
    assert [way for way, _, _ in hub.asked].count("GET") == 2
    assert list(cache.rglob("*.incomplete")) == []


def test_a_download_deletes_what_earlier_tries_left(user, hub):
    blobs = user / ".cache/huggingface/hub/models--onnx-community--moonshine-tiny-ONNX/blobs"
    blobs.mkdir(parents=True)
    (blobs / f"{encoder.SHA256}.0a1b2c3d.incomplete").write_bytes(bytes(1000))
    script = "from trainer.voice import encoder; encoder.fetch(lambda more: None)"
    ran(*as_user(user, HF_ENDPOINT=hub.url), sys.executable, "-c", script)
    assert [path.name for path in blobs.iterdir()] == [encoder.SHA256]


def test_only_the_package_that_opts_out_imports_the_libraries_even_in_tests():
    importing = re.compile(r"^\s*(import|from) (onnxruntime|huggingface_hub)", re.MULTILINE)
    sources = (p for top in ("trainer", "tests", "benchmarks") for p in ROOT.glob(f"{top}/**/*.py"))
    folders = {path.parent for path in sources if importing.search(path.read_text())}
    assert folders == {ROOT / "trainer/voice"}
