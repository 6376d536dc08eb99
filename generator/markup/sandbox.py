"""Jinja2 for strangers' templates: it runs no code of theirs, and does only so much work."""

import time
from collections.abc import Callable, Iterable
from typing import Any

from jinja2 import BaseLoader, StrictUndefined, nodes, pass_context
from jinja2.runtime import BlockReference, Context, LoopContext, Macro, Undefined, markup_join
from jinja2.sandbox import ImmutableSandboxedEnvironment, safe_range
from jinja2.visitor import NodeTransformer

from generator import limits

# None of these can make much more than it is given. "safe" is left out, so that text can't become markup.
_FILTERS = (
    "abs capitalize count default dictsort first float groupby int items last length list lower map max min "
    "reject rejectattr reverse select selectattr sort title trim unique upper"
)
_METHODS = {
    str: ("capitalize", "endswith", "lower", "split", "startswith", "strip", "upper"),
    dict: ("get", "items", "keys", "values"),
    LoopContext: ("changed", "cycle"),
}
_CLOCK_EVERY = 32
_LARGEST_NUMBER = 10**30


class OverLimitError(Exception):
    """A template has done more than any real one needs to."""


class Budget:
    """The work that one rendering has left."""

    def __init__(self) -> None:
        self.steps, self.characters = limits.TEMPLATE_STEPS, limits.TEMPLATE_CHARACTERS
        self.spendings = 0
        self.deadline = time.thread_time() + limits.TEMPLATE_SECONDS

    def spend(self, steps: int = 1, characters: int = 0) -> None:
        self.steps -= steps
        self.characters -= characters
        if self.steps < 0:
            raise OverLimitError(f"takes more than {limits.TEMPLATE_STEPS:,} steps")
        if self.characters < 0:
            raise OverLimitError(f"makes more than {limits.TEMPLATE_CHARACTERS // limits.MIB} MiB of text")
        self.spendings += 1
        if self.spendings % _CLOCK_EVERY == 0 and time.thread_time() > self.deadline:
            raise OverLimitError(f"runs for more than {limits.TEMPLATE_SECONDS} seconds")

    def charge(self, value: Any, times: int = 1) -> Any:
        """Pay for a value in full: a list that holds another twice is twice the work to compare or print."""
        self.spend()
        waiting = [value]
        while waiting:
            part = waiting.pop()
            if isinstance(part, str):
                self.characters -= len(part) * times
            elif isinstance(part, list | tuple | dict):
                self.spend(len(part) * times)
                waiting += part.items() if isinstance(part, dict) else part
            elif isinstance(part, int) and abs(part) > _LARGEST_NUMBER:
                raise OverLimitError("makes a number of more than 30 digits")
        self.spend(0)
        return value


class Sandbox(ImmutableSandboxedEnvironment):
    """A Jinja2 environment that meters its work. Each rendering sets `budget` and the allowed `functions`."""

    intercepted_binops = frozenset(("+", "*", "**", "%"))

    def __init__(self, loader: BaseLoader, finalize: Callable[..., Any]) -> None:
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=StrictUndefined,
            finalize=finalize,
            optimized=False,
            auto_reload=False,
        )
        self.budget = Budget()
        self.functions: list[object] = []
        self._safe: dict[tuple[type, str], bool] = {}
        self.globals = {"range": safe_range}
        self.filters = {name: self.filters[name] for name in _FILTERS.split()}
        self.filters |= {"batch": _batch, "join": self._join, "sum": _sum, "round": _round}
        # No template can spell these names.
        self.filters |= {" spend": self._spend, " charge": self._charge, " concat": self._concat}
        self.concat = self._output  # type: ignore[method-assign]

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        tree: nodes.Template = _Metering().visit(super()._parse(source, name, filename))
        tree.set_environment(self)
        return tree

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Jinja2's own answer, which rests on the object's type alone and is slow to reach."""
        if (key := (type(obj), attr)) not in self._safe:
            self._safe[key] = super().is_safe_attribute(obj, attr, value)
        return self._safe[key]

    def is_safe_callable(self, obj: Any) -> bool:
        if isinstance(obj, Macro | LoopContext | BlockReference | Undefined) or obj is safe_range:
            return True
        owner, name = getattr(obj, "__self__", None), getattr(obj, "__name__", "")
        return any(obj is function for function in self.functions) or any(
            isinstance(owner, kind) and name in names for kind, names in _METHODS.items()
        )

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "*":
            for repeated, times in (left, right), (right, left):
                if isinstance(repeated, str | list | tuple) and isinstance(times, int):
                    self.budget.charge(repeated, max(times, 0))
        elif operator == "**" and abs(right) > 100:
            raise OverLimitError("raises a number to a power over 100")
        elif operator == "%" and isinstance(left, str):
            raise TypeError('"%" is only for numbers; join text with "~"')
        return self.budget.charge(super().call_binop(context, operator, left, right))

    @pass_context
    def _spend(self, context: Context, steps: int) -> None:
        self.budget.spend(steps)

    @pass_context
    def _charge(self, context: Context, value: Any) -> Any:
        return self.budget.charge(value)

    @pass_context
    def _concat(self, context: Context, parts: Iterable[Any]) -> str:
        return self._join(parts)

    def _join(self, parts: Iterable[Any], between: str = "", attribute: str = "") -> str:
        joined: list[object] = []
        for part in parts:
            part = self.getitem(part, attribute) if attribute else part
            if not isinstance(part, str | int | float | Undefined):
                raise TypeError("only text and numbers can be joined")
            joined += [between, part] if joined else [part]
            self.budget.spend(1, len(str(part)) + len(between))
        return markup_join(joined)

    def _output(self, parts: Iterable[str]) -> str:
        kept = []
        for part in parts:
            self.budget.characters -= len(part)
            if self.budget.characters < 0:
                self.budget.spend()
            kept.append(part)
        return "".join(kept)


class _Metering(NodeTransformer):
    """A rewriter of templates, so that each body that runs, and each value that is built, is paid for."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if isinstance(node, nodes.TemplateData | nodes.Name | nodes.Const):
            return node
        node = super().generic_visit(node)
        line = node.lineno or 1
        if isinstance(node, nodes.Template | nodes.For | nodes.Macro | nodes.CallBlock | nodes.Block):
            cost = nodes.Const(1 + _size(node.body) // 8)
            node.body.insert(0, nodes.ExprStmt(_filtered(cost, " spend")).set_lineno(line))
            if isinstance(node, nodes.For) and node.test:
                node.test = _filtered(node.test, " charge").set_lineno(line)
        elif isinstance(node, nodes.Concat):
            return _filtered(nodes.List(node.nodes), " concat").set_lineno(line)
        elif _builds(node):
            return _filtered(node, " charge").set_lineno(line)
        return node


def _builds(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Filter):
        return _has_subject(node) and node.name not in ("length", "count", "default", "first", "last")
    if isinstance(node, nodes.Tuple):
        return node.ctx == "load"
    if isinstance(node, nodes.Getitem):
        return isinstance(node.arg, nodes.Slice)
    if isinstance(node, nodes.Compare):
        # Comparing with a constant is quick, and each charge slows compiling.
        return any(part.op in ("in", "notin") or not isinstance(part.expr, nodes.Const) for part in node.ops)
    return isinstance(node, nodes.List | nodes.Dict | nodes.Test)


def _has_subject(node: nodes.Filter) -> bool:
    """The filter of a {% filter %} or {% set %} block has none, and must stay a filter."""
    return node.node is not None and (not isinstance(node.node, nodes.Filter) or _has_subject(node.node))


def _size(body: Iterable[nodes.Node]) -> int:
    size = 0
    for node in body:
        # A loop or a macro pays for its own body.
        paid = ("body",) if isinstance(node, nodes.For | nodes.Macro) else None
        size += 1 + _size(node.iter_child_nodes(exclude=paid))
    return size


def _filtered(node: Any, name: str) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None)


def _batch(values: Iterable[Any], size: int) -> list[list[Any]]:
    listed = list(values)
    return [listed[at : at + size] for at in range(0, len(listed), size)]


def _sum(values: Iterable[float]) -> float:
    return sum(values)


def _round(number: float, places: int = 0) -> float:
    return round(float(number), places) if places else round(float(number))
