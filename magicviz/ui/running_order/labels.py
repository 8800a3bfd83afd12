"""Name a running order's entries, so that they can be told apart in its list."""

from collections import defaultdict
from collections.abc import Sequence

from magicviz.base.i18n import _
from magicviz.documents.running_order import Entry
from magicviz.lesson.lesson import write_steps
from magicviz.ui.rule_lab import is_untouched_lab


def entry_labels(entries: Sequence[Entry]) -> list[str]:
    """Name each entry. Lessons that share a title also give the choices in which they differ."""
    titles = [entry_title(entry) for entry in entries]
    choices = [_choices(entry) for entry in entries]
    values: dict[tuple[str, str], set[str]] = defaultdict(set)  # by title and key
    for title, chosen in zip(titles, choices, strict=True):
        for key, value in chosen.items():
            values[title, key].add(value)
    labels = []
    for entry, title, chosen in zip(entries, titles, choices, strict=True):
        differing = [value for key, value in chosen.items() if len(values[title, key]) > 1]
        name = "  ·  ".join([title, *differing])
        how = _how_it_is_shown(entry)
        labels.append(f"{name}\n{how}" if how else name)
    return labels


def entry_title(entry: Entry) -> str:
    """Return a lesson's title. A walk that the room has still to call out has only the lab's."""
    spec = entry.document.picked()
    opens_at_start = not entry.steps or entry.steps[0] == 0
    if spec and opens_at_start and is_untouched_lab(spec):
        return f"{spec.order} × {spec.order}  ·  " + _("Rule lab")
    return entry.document.title()


def _choices(entry: Entry) -> dict[str, str]:
    """Describe a lesson's method and options, or its square's top row."""
    spec = entry.document.picked()
    if spec and spec.given:
        return {"square": " ".join(map(str, spec.given.rows[0]))}
    if spec is None or spec.method is None:
        return {}
    choices = {"method": spec.method_title()}
    for option in spec.method.options:
        choices[option.name] = f"{option.name} {option.write(spec.options[option.name])}"
    return choices


def _how_it_is_shown(entry: Entry) -> str:
    """Say in a few words what is special about an entry, if anything is."""
    phrases = []
    if entry.steps and len(entry.steps) == 1:
        phrases.append(_("step {step}", step=entry.steps[0]))
    elif entry.steps:
        steps = write_steps(entry.steps).replace("-", "–")
        phrases.append(_("steps {steps}", steps=steps))
    if entry.play:
        phrases.append(_("plays"))
    elif entry.ask:
        phrases.append(_("asks first"))
    if entry.speed:
        phrases.append(f"{entry.speed:g}×")
    if entry.notes:
        phrases.append(_("with notes"))
    return ", ".join(phrases)
