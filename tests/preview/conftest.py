from threading import Event, Thread

import pytest

from generator.preview.app import create_app
from generator.preview.jobs import Jobs
from generator.preview.studio import Start, Studio


@pytest.fixture
def preview():
    """Makes a test client for a preview that was started with these arguments."""
    jobs, stop = Jobs(), Event()
    worker = Thread(target=jobs.work, args=(stop,))
    worker.start()

    def client(path=None, **given):
        studio = Studio(Start(path and str(path), **given))
        app = create_app(studio, jobs, 1881)
        app.config.update(SERVER_NAME="127.0.0.1:1881", TESTING=True)
        made = app.test_client()
        made.studio = studio
        made.print = lambda **choices: made.post("/prints", json=choices).json
        made.pdf = lambda reply: made.get(f"/prints/{reply['print']['id']}.pdf").data
        return made

    yield client
    stop.set()
    worker.join()
