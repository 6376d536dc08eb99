"""A scene: the GM's own facts for one brawl. Every key is optional, and what is left out is rolled."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct, structs

from generator import limits
from generator.documents.sources import verified
from generator.errors import FaultyFileError, Finding, UsageError, Where, clipped, did_you_mean
from generator.rules.comparison import changes
from generator.rules.convert import converted
from generator.rules.pack import Pack
from generator.rules.text import Text, where_of
from generator.rules.yaml_nodes import Keys, Node, read_yaml
from generator.systems.brawl.limits import COMBATANTS
from generator.systems.brawl.party import LONGEST_NAME, MOST_HP
from generator.systems.brawl.room import room_features
from generator.systems.brawl.rules import BrawlRules

LONGEST_TEXT, MOST_BREAKAGES = 300, 12
_SENTENCES = ("spark", "look", "hook", "text")
Name = Annotated[str, Meta(min_length=1)]


class Person(Struct, frozen=True):
    """Somebody in the room, and what they are known by."""

    SHORTHAND: ClassVar = "name"
    name: Name
    look: str | None = None


class Venue(Struct, frozen=True):
    """The place. `has` lists the features of its room, such as stairs."""

    SHORTHAND: ClassVar = "name"
    name: str | None = None
    look: str | None = None
    has: tuple[str, ...] | None = None


class Bystanders(Struct, frozen=True):
    """The names of those who may catch a character's eye."""

    child: str | None = None
    girl: str | None = None
    damsel: str | None = None


class Device(Struct, frozen=True):
    """The plot device, and the catch in it."""

    SHORTHAND: ClassVar = "name"
    name: Name
    hook: str | None = None


class Lawman(Struct, frozen=True):
    """Who comes as `round` ends, with how many `deputies`, and who those are: the `posse`."""

    SHORTHAND: ClassVar = "name"
    name: str | None = None
    deputies: Annotated[int, Meta(ge=0, le=COMBATANTS)] | None = None
    posse: str | None = None
    round: Annotated[int, Meta(ge=1, le=limits.ROUNDS)] | None = None
    warning: bool | None = None


class Charge(Struct, frozen=True):
    """Something to pay for afterwards."""

    text: Name
    amount: Annotated[int, Meta(ge=0)]


class Scene(Struct, frozen=True, kw_only=True):
    """A scene file, as it is typed. A name that is in the pack's tables brings the rest of its row."""

    format: Literal[1] = 1
    venue: Venue = Venue()
    spark: Annotated[str | None, Meta(description="What set it off.")] = None
    size: Annotated[str | None, Meta(description="In place of combatants.")] = None
    combatants: Annotated[int, Meta(le=COMBATANTS)] | None = None
    crowd_hp: Annotated[int, Meta(ge=1, le=MOST_HP)] | None = None
    brawlers: Annotated[tuple[Person | None, ...], Meta(description="The weakest first. ~ is rolled.")] = ()
    bystanders: Bystanders = Bystanders()
    target: Annotated[Person | None, Meta(description="Who or what the party may Seek.")] = None
    plot_device: Device | None = None
    law: Lawman = Lawman()
    breakages: Annotated[tuple[Charge, ...], Meta(max_length=MOST_BREAKAGES)] | None = None
    fine: Charge | None = None
    standees: Annotated[
        dict[str, tuple[Name, ...]], Meta(description="Who is drawn as each kind of fold-up figure.")
    ] = {}
    rules: Annotated[dict[str, str] | str, Meta(description="Rulings to change, or a named set.")] = {}

    def sized(self, size: str | None, combatants: int | None) -> "Scene":
        """The scene under --size or --combatants, which outrank its own crowd."""
        if size is None and combatants is None:
            return self
        return structs.replace(self, size=size, combatants=combatants, crowd_hp=None)

    def ruled(self, pack: Pack) -> Pack:
        """The pack under the scene's rules. Those that the command line has changed stand."""
        if not self.rules or pack.ruled is None:
            return pack
        own = {self.rules: ""} if isinstance(self.rules, str) else self.rules
        return verified([pack.ruled(own | changes(pack))], pack.is_draft, chapters=False)[0]


ROLLED = Scene()


def read_scene(path: Path, pack: Pack) -> Scene:
    return checked_scene(read_yaml(path), pack)


def checked_scene(node: Node, pack: Pack) -> Scene:
    """The scene that some YAML holds, or a refusal with all that this pack can't play of it."""
    scene, rules = converted(node, Scene), BrawlRules(pack)
    places = {key: where_of(key) for key in node} if isinstance(node, Keys) else {}
    faults = [*_too_long(scene, "")]

    def fault(message: str, where: Where, remedy: str) -> None:
        faults.append(Finding("error", "bad-value", message, where, remedy))

    features = room_features(pack)
    for name in scene.venue.has or ():
        if name not in features:
            fault(f'a floor plan can\'t show "{clipped(name)}"', where_of(name), did_you_mean(name, features))
    at_size = places.get("size") or places.get("combatants", node.where)
    try:
        named = None if scene.size is None else rules.size_named(scene.size)
        counted = None if scene.combatants is None else rules.size_for(scene.combatants)
        if named and counted and named is not counted:
            message = f"{scene.combatants} combatants make a {counted.text}, not a {named.text}"
            fault(message, at_size, 'Keep "size" or "combatants", not both.')
    except UsageError as error:
        fault(error.findings[0].message, at_size, error.findings[0].remedy)
    if len(scene.brawlers) > (most := len(rules.attackers)):
        message = f"there are {len(scene.brawlers)} brawlers, and {most} kinds of attacker for them to be"
        fault(message, places.get("brawlers", node.where), f"Name {most} at most; the rest are the crowd.")
    names = set()
    for name in (one.name for one in scene.brawlers if one):
        if name.casefold() in names:
            fault(f'two brawlers are called "{clipped(name)}"', where_of(name), "Give each a name.")
        names.add(name.casefold())
    if faults:
        raise FaultyFileError(faults)
    scene.ruled(pack)
    return structs.replace(scene, size=None) if scene.combatants else scene


def _too_long(value: object, key: str) -> Iterator[Finding]:
    most = LONGEST_TEXT if key in _SENTENCES else LONGEST_NAME
    if isinstance(value, Struct):
        for name, own in structs.asdict(value).items():
            yield from _too_long(own, name)
    elif isinstance(value, tuple):
        for item in value:
            yield from _too_long(item, key)
    elif isinstance(value, Text) and len(value) > most:
        message = f"this {key} is over the limit of {most} characters"
        yield Finding("error", "limit", message, value.where, "Shorten it.")
