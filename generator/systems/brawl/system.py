"""What the brawl system brings to Donnybrook."""

from pathlib import Path

from msgspec.structs import replace

from generator.registry import COUNT, ROUNDS, SEED, Document, FileKind, Option, System

_HERE = "generator.systems.brawl"

SIZE = Option(
    "size",
    str,
    "NAME",
    "The size of the fight. Default: rolled.",
    in_form=True,
    label="Fight size",
    empty="Rolled",
    choices=f"{_HERE}.form:sizes",
)
COMBATANTS = Option("combatants", int, "N", "The head count, if known.")
PARTY = Option(
    "party",
    Path,
    "FILE",
    "The characters, as YAML.",
    read=f"{_HERE}.form:party_in",
    in_build=True,
    in_form=True,
    form=f"{_HERE}.form:PARTY",
)
SCENE = Option(
    "scene",
    Path,
    "FILE",
    "Your own facts for a brawl, as YAML.",
    read=f"{_HERE}.scene:read_scene",
    in_form=True,
    form=f"{_HERE}.form:SCENE",
    # So that the round table is of the same fight as the sheet beside it.
    built_with=f"{_HERE}.scene:ROLLED",
)
SAVE_SCENE = Option("save_scene", Path, "FILE", "Write what was rolled as a scene, to edit and print again.")
MAP = Option(
    "map",
    bool,
    help="Add the room at an inch to a square, and figures to cut out.",
    keyword="with_map",
    in_form=True,
)

SYSTEM = System(
    checks=f"{_HERE}.checks",
    pack_keys={"room": f"{_HERE}.room:RoomKey"},
    documents=(
        Document(
            "sheets",
            "Brawl sheet",
            f"{_HERE}.documents.sheets:print_sheets",
            (SEED, COUNT, ROUNDS, SIZE, COMBATANTS, PARTY, SCENE, SAVE_SCENE, MAP),
            summary="a brawl to run tonight: its room, its people, its rounds and the party's handouts",
            data=f"{_HERE}.documents.sheets:sheets_json",
            leads=True,
        ),
        Document(
            "rounds",
            "Round table",
            f"{_HERE}.documents.rounds:print_rounds",
            (SEED, COUNT, ROUNDS, SIZE, COMBATANTS, PARTY, replace(SCENE, in_form=False)),
            summary="a brawl's rounds alone, for any room",
            data=f"{_HERE}.documents.rounds:rounds_json",
        ),
    ),
    commands={
        "play brawl": f"{_HERE}.commands.play:brawl",
        "odds round": f"{_HERE}.commands.odds:one_round",
        "odds brawl": f"{_HERE}.commands.odds:brawl",
    },
    files=(
        FileKind(
            "party",
            "characters",
            f"{_HERE}.party:PartyFile",
            checked_by="odds round --party FILE",
            asks=f"{_HERE}.commands.new_party:ask_for_party",
        ),
        FileKind(
            "scene",
            "venue",
            f"{_HERE}.scene:Scene",
            checked_by="sheets --scene FILE --json",
            other_keys=("spark", "combatants", "crowd_hp", "brawlers", "target", "plot_device", "law"),
        ),
    ),
    cast=f"{_HERE}.documents.book:BrawlCast",
    cast_file="party.yaml",
    charts=("actions", "endings", "lengths", "escape", "house-rule"),
    scenes={name: f"{_HERE}.documents.book_scenes:{name}" for name in ("plan", "brawl")},
    menu=f"{_HERE}.form:menu",
)
