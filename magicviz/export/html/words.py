"""The words of a frame, as a web page's own text."""

from collections.abc import Iterable, Sequence
from html import escape

from magicviz.lesson.frame import (
    Caption,
    Chips,
    Code,
    Counter,
    Counters,
    Explanation,
    Formula,
    Notes,
    RuleLine,
    RuleList,
    Section,
    Tray,
    Words,
    Workings,
)
from magicviz.lesson.marks import Role
from magicviz.squares.cells import Move
from magicviz.stage.theme import Theme


def words_markup(words: Words) -> str:
    heading = (
        "" if words.card else _tag("p", words.title, "title") + _tag("p", words.status, "status")
    )
    sections = "".join(map(_section, words.sections))
    caption = heading + caption_markup(words.caption)
    return f'<div id="caption">{caption}</div><div id="sections">{sections}</div>'


def caption_markup(caption: Caption) -> str:
    return f'<div id="said">{_tag("h1", caption.headline)}{_tag("p", caption.sentence)}</div>'


def role_styles(theme: Theme) -> str:
    """Each role's swatch."""
    return "".join(
        f".{role.name.lower()}{{background:{look.fill};border-radius:{look.rounding:.0%};"
        f"border:1.5px {'dashed' if look.dashed else 'solid'} "
        f"{theme.grid if look.flat else look.line}}}"
        for role, look in theme.styles.items()
    )


def _section(section: Section) -> str:
    match section:
        case RuleList(lines):
            rows = (_item(_rule(line), line.active) for line in lines)
            return f'<ul class="rules">{"".join(rows)}</ul>'
        case Counters(counters):
            return _cards(_item(_counter(counter), counter.active) for counter in counters)
        case Workings(workings):
            cells = (f"<tr>{_tag('th', name)}{_tag('td', sum_)}</tr>" for name, sum_ in workings)
            return f"<table>{''.join(cells)}</table>"
        case Formula(label, text):
            return _cards([_item(_tag("small", label) + _tag("b", text))])
        case Explanation(label, text):
            return _cards([_item(_tag("small", label) + escape(text))])
        case Notes(sentences):
            return "".join(_tag("p", sentence, "note") for sentence in sentences)
        case Chips(chips):
            return _cards(_item(_tag("b", text), active) for text, active in chips)
        case Code(code, variables):
            listing = (
                _item(
                    _swatches([line.role] if line.role else [])
                    + _tag("code", line.text, "lit" * line.lit),
                    line.current,
                )
                for line in code
            )
            values = (_item(_tag("small", name) + _tag("b", value)) for name, value in variables)
            return f'<ul class="code">{"".join(listing)}</ul>{_cards(values)}'
        case Tray(numbers):
            tiles = (f'<button data-answer="{number}">{number}</button>' for number in numbers)
            return f'<div class="tray">{"".join(tiles)}</div>'
    return ""  # the ladder is in no export


def _rule(line: RuleLine) -> str:
    words = _tag("small", line.condition) + escape(line.text)
    return f"{_swatches(line.roles)}<span>{words}</span>"


def _counter(counter: Counter) -> str:
    value = _tag("b", counter.value)
    if counter.stroke:
        turns = (counter.stroke.index(Move(down, right)) + 1 for down in (0, 1) for right in (0, 1))
        value = "<b>{} {}<br>{} {}</b>".format(*turns)
    return value + _tag("small", counter.label)


def _swatches(roles: Sequence[Role]) -> str:
    return (
        '<span class="key">'
        + "".join(f'<i class="{role.name.lower()}"></i>' for role in roles)
        + "</span>"
    )


def _cards(items: Iterable[str]) -> str:
    return f'<ul class="cards">{"".join(items)}</ul>'


def _item(markup: str, active: bool = False) -> str:
    return f'<li class="active">{markup}</li>' if active else f"<li>{markup}</li>"


def _tag(name: str, text: str, style: str = "") -> str:
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{escape(text)}</{name}>"
