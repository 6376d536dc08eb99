import signal
import socket
from threading import Thread
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.preview.running import running
from tests.support import run

fetch = build_opener(ProxyHandler({})).open


def test_a_taken_port_is_said_plainly():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = run("preview", "--no-open", "--port", port, status=2)
    assert f"port {port} is taken" in result.err and "--port 0" in result.err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["nowhere"], "no such pack"),
        (["--theme", "plian"], 'Did you mean "plain"'),
        (["--paper", "b5"], "no paper called"),
        (["--party", "nobody.yaml"], "no such file"),
        (["--rule", "d10=twice"], "d10"),
    ],
)
def test_a_mistaken_command_line_is_refused(arguments, words):
    assert words in run("preview", "--no-open", "--port", 0, *arguments, status=2).err


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_in_the_middle_of_a_job_leaves_no_litter(tmp_path, stop):
    with running(tmp_path) as (process, address):
        assert address.startswith("http://127.0.0.1:")
        request = Request(f"{address}prints", b'{"document": "book"}', {"Content-Type": "application/json"})
        asking = Thread(target=pytest.raises, args=(OSError, fetch, request))
        asking.start()
        while asking.is_alive() and not any(tmp_path.glob("donnybrook-*")):
            asking.join(0.01)
        asking.join(0.05)
        process.send_signal(stop)
        assert process.communicate() == ("", "")
        asking.join()
    assert process.returncode == 0
    assert list(tmp_path.iterdir()) == []
