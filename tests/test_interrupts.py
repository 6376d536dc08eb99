"""An interrupt ends a job cleanly, even in the places where Python loses or disguises one."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, Request, build_opener

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")

PROGRAM = """
import pathlib, signal, time
from generator.cli.app import main

def stop(*_):
    signal.raise_signal(signal.SIGTERM)

def in_eval(*_):
    eval("stop()")

def in_a_class_being_made(*_):
    type("Owner", (), {{"field": type("Field", (), {{"__set_name__": stop}})()}})

def in_a_finaliser(*_):
    type("Litter", (), {{"__del__": stop}})()
    while True:
        time.sleep(0.01)

pathlib.Path.replace = {}
main()
"""
each_place = pytest.mark.parametrize("place", ["in_eval", "in_a_class_being_made", "in_a_finaliser"])


@contextmanager
def interrupted(folder, place, *arguments):
    """Run with -m, which is when Python minds an interrupted `eval`."""
    (folder / "program.py").write_text(PROGRAM.format(place))
    command = [sys.executable, "-B", "-m", "program", *arguments]
    environment = os.environ | {"TMPDIR": str(folder), "DONNYBROOK_DEBUG": ""}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=folder, env=environment, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()
    assert [path.name for path in folder.iterdir()] == ["program.py"]


@each_place
def test_a_command_stops(tmp_path, place):
    with interrupted(tmp_path, place, "rounds", "-o", "rounds.pdf") as process:
        assert process.communicate(timeout=120)[1] == ""
        assert process.returncode == 130


@each_place
def test_the_preview_stops(tmp_path, place):
    with interrupted(tmp_path, place, "preview", "--no-open", "--port", "0") as process:
        address = re.search(r"http\S+", process.stdout.readline())[0]
        request = Request(f"{address}prints", b'{"document": "rounds"}', {"Content-Type": "application/json"})
        with suppress(Exception):
            build_opener(ProxyHandler({})).open(request, timeout=120).close()
        assert process.communicate(timeout=120) == ("", "")
        assert process.returncode == 0
