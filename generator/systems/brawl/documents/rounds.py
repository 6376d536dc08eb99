"""Round tables, and the party's handouts: for any room, or for the fight of a scene."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import chain
from pathlib import Path

from generator.documents.counts import ROUNDS, require_count
from generator.documents.loose_sheet import LooseSheet
from generator.documents.options import PrintOptions
from generator.documents.pipeline import Printed, publish
from generator.layout.box import Box
from generator.model.blocks import Blocks
from generator.rules.pack import Pack
from generator.systems.brawl.continuity import door_rounds
from generator.systems.brawl.documents.cells import Wording
from generator.systems.brawl.documents.data import brawl_data, encounter_data
from generator.systems.brawl.documents.front import device_hint
from generator.systems.brawl.documents.round_blocks import Reader
from generator.systems.brawl.documents.round_pages import RoundPages
from generator.systems.brawl.encounter import Brawl, Encounter, roll_brawl, roll_encounter
from generator.systems.brawl.party import Party
from generator.systems.brawl.rules import BrawlRules
from generator.systems.brawl.scene import ROLLED, Scene
from generator.systems.brawl.setting import EncounterRules
from generator.systems.brawl.wording import short_name


class RoundsPrinter:
    """Sets a fight's rounds for the GM, and for each of the party. Without an encounter it is in any room."""

    def __init__(self, sheet: LooseSheet, setting: EncounterRules, party: Party, reader: Reader) -> None:
        self.sheet, self.setting, self.party = sheet, setting, party
        self._gm, self._players = (
            RoundPages(sheet, setting, reader, party),
            RoundPages(sheet, setting, "player"),
        )
        self._later = lru_cache(partial(sheet.templates.blocks, "rounds/later.xml"))

    def for_gm(self, head: Blocks, title: str, brawl: Brawl, encounter: Encounter | None) -> Iterator[Box]:
        rules, templates = self.setting.rules, self.sheet.templates
        wording = Wording(rules, brawl, encounter)
        band = templates.blocks(
            "rounds/crowd.xml",
            size=brawl.crowd.size.text,
            hp=brawl.crowd.hp,
            words=self.setting.words,
            door=wording.door() if any(now <= brawl.shown for now, _ in door_rounds(brawl.table)) else "",
            girl=short_name(encounter.bystanders.get("beckon", "")) if encounter else "",
            device=brawl.device.text,
            device_hint=device_hint(rules, encounter) if encounter else "",
            ways_out=wording.names.ways_out,
        )
        later = self._later(title=title, marks=True)
        return self._gm.bodies(head + band, later + band, brawl.table.rounds[: brawl.shown], wording)

    def handouts(self, number: int, brawl: Brawl, encounter: Encounter | None) -> Iterator[list[Box]]:
        """The pages of each character."""
        rules, templates = self.setting.rules, self.sheet.templates
        for who, rounds in brawl.table.handouts:
            wording = Wording(rules, brawl, encounter, who)
            head = templates.blocks(
                "rounds/handout.xml",
                who=who,
                number=number,
                attack_die=rules.attack_die.shown,
                venue=encounter.venue.text if encounter else "",
                ways_out=wording.names.ways_out,
            )
            later = self._later(title=who.name, marks=False)
            yield list(self._players.bodies(head, later, rounds[: brawl.handed], wording))


def print_rounds(
    pack: Pack,
    options: PrintOptions,
    output: Path,
    *,
    seed: int,
    count: int = 1,
    rounds: int | None = None,
    size: str | None = None,
    combatants: int | None = None,
    party: Party = (),
    scene: Scene | None = None,
) -> Printed:
    setting, tables = _rolled(pack, seed, count, rounds, size, combatants, party, scene)
    pack = setting.rules.pack
    sheet = LooseSheet(pack, options)
    printer = RoundsPrinter(sheet, setting, party, "gm" if scene is None else "sheet")

    def pages() -> Iterator[Box]:
        for number, (brawl, encounter) in enumerate(tables, 1):
            title = encounter.venue.text if encounter else pack.title
            others = (
                pack.say("rounds.other-crowd", heads=crowd.size.effects.combatants, hp=crowd.hp)
                for crowd in brawl.crowds
            )
            head = sheet.templates.blocks(
                "rounds/head.xml",
                title=title,
                number=number,
                combatants=brawl.crowd.combatants,
                others=" · ".join(others),
                anywhere=encounter is None,
                words=setting.words,
            )
            folio = pack.say("rounds.folio", seed=seed, number=number)
            bodies = chain(
                printer.for_gm(head, title, brawl, encounter), *printer.handouts(number, brawl, encounter)
            )
            yield from (sheet.page(body, folio) for body in bodies)

    title = pack.say("rounds.title", pack=pack.title, seed=seed)
    return publish(pages(), output, options, kind="sheets", title=title, language=pack.language)


def rounds_json(
    pack: Pack,
    *,
    seed: int,
    count: int = 1,
    rounds: int | None = None,
    size: str | None = None,
    combatants: int | None = None,
    party: Party = (),
    scene: Scene | None = None,
) -> dict[str, object]:
    setting, tables = _rolled(pack, seed, count, rounds, size, combatants, party, scene)
    rules = setting.rules
    data = [encounter_data(rules, fight) if fight else brawl_data(rules, brawl) for brawl, fight in tables]
    return {"seed": seed, "tables": data}


def _rolled(
    pack: Pack,
    seed: int,
    count: int,
    rounds: int | None,
    size: str | None,
    combatants: int | None,
    party: Party,
    scene: Scene | None,
) -> tuple[EncounterRules, Iterator[tuple[Brawl, Encounter | None]]]:
    """The rules as the scene has them, and each table, rolled when it is wanted."""
    require_count(count, ROUNDS if rounds is None else rounds, 1 + len(party))
    facts = (scene or ROLLED).sized(size, combatants)
    setting, numbers = EncounterRules(BrawlRules(facts.ruled(pack))), range(1, count + 1)
    if scene is None:
        return setting, (
            (roll_brawl(setting, seed, n, rounds or ROUNDS, party, facts), None) for n in numbers
        )
    fights = (roll_encounter(setting, seed, number, rounds, facts, party) for number in numbers)
    return setting, ((fight.brawl, fight) for fight in fights)
