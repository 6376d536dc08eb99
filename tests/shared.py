"""Each bundled pack is read and verified once, and each bundled theme loaded once, for all the tests.

Whatever a test writes or copies is read afresh. So is anything in another process, and test_same_bytes.py
holds that sharing changes no page.
"""

from generator import files
from generator.cli.commands import build
from generator.documents import options, sources
from generator.model import theme


def share_bundled(patch):
    packs = {}

    def share(module, name, kept, is_bundled):
        patch.setattr(module, name, _once(getattr(module, name), kept, is_bundled))

    share(sources, "load_pack", packs, lambda folder: folder.parent == files.bundled("content"))
    share(sources, "verify", {}, lambda pack: any(pack is one for one, _ in packs.values()))
    share(theme, "load_theme", {}, lambda name: name in (None, *theme.theme_names()))
    for module in (options, build):
        patch.setattr(module, "load_theme", theme.load_theme)


def _once(function, kept, is_bundled):
    def shared(first=None, *rest, **named):
        if not is_bundled(first):
            return function(first, *rest, **named)
        # Messages give a file's path from the working folder.
        key = first, repr((rest, named)), files.shown(files.bundled("content"))
        if key not in kept:
            with files.job() as read:
                kept[key] = function(first, *rest, **named), read
        value, read = kept[key]
        # The job in hand must still know its sources, to watch them and never to write over them.
        files._sources.get(set()).update(read)
        return value

    return shared
