import os
import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def running(folder, *arguments):
    """The command on a free port, with `folder` as its working and its temporary folder."""
    command = [sys.executable, "-m", "generator", "preview", "--no-open", "--port", "0", *map(str, arguments)]
    environment = os.environ | {"TMPDIR": str(folder)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=folder, env=environment, **pipes) as process:
        try:
            address = re.search(r"http\S+", process.stdout.readline())
            assert address, process.stderr.read()
            yield process, address[0]
        finally:
            process.kill()
