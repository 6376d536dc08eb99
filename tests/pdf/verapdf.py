"""veraPDF's verdicts on PDF/UA-1. Java is slow to start, so give it all of the files at once."""

import json
import subprocess
from pathlib import Path

from tests.support import need


def broken_rules(paths):
    """For each file's name, the rules that it breaks."""
    command = [need("verapdf"), "--flavour", "ua1", "--format", "json", *paths]
    jobs = json.loads(subprocess.run(command, capture_output=True).stdout)["report"]["jobs"]
    return {
        Path(job["itemDetails"]["name"]).name: [
            f"{rule['clause']}: {rule['description']}"
            for rule in job["validationResult"][0]["details"]["ruleSummaries"]
        ]
        for job in jobs
    }
