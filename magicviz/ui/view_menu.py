"""The commands that change what the picture shows, and the theme and the language."""

from dataclasses import replace
from functools import partial

from magicviz.base.i18n import LANGUAGES, N_, Verbatim
from magicviz.lesson.view_options import VIEW_OPTIONS, ViewOption
from magicviz.stage.theme import THEMES, Theme
from magicviz.ui.commands import Command, Group
from magicviz.ui.session import Session
from magicviz.ui.tabs.switching import Tabs
from magicviz.ui.widgets import style


class ViewMenu:
    """The View menu's commands. Each replaces a field of the state, and its tick reads it back."""

    def __init__(self, session: Session, tabs: Tabs) -> None:
        self._session = session
        self._tabs = tabs

    def commands(self) -> list[Command]:
        session = self._session
        rows = [
            Command(
                "board_only",
                N_("Board only"),
                Group.PICTURE,
                self._toggle_board_only,
                keys=("W",),
                enabled=lambda: session.state.document.is_played,
                checked=lambda: session.state.shows_board_only,
            ),
            Command(
                "rules",
                N_("Rule list"),
                Group.PICTURE,
                self._toggle_rules,
                enabled=lambda: session.state.can_toggle("rules"),
                checked=lambda: session.state.is_drawn("rules"),
            ),
        ]
        for option in VIEW_OPTIONS:
            rows += self._choices(option) if option.choices else [self._toggle(option)]
        rows += [
            Command(
                "reduced_motion",
                N_("Reduce motion"),
                Group.PREFERENCES,
                self._toggle_reduced_motion,
                checked=lambda: session.state.reduced_motion,
                submenu=N_("Accessibility"),
            ),
            Command(
                "table",
                N_("Board as a table"),
                Group.PREFERENCES,
                self._toggle_table,
                checked=lambda: session.state.table,
                submenu=N_("Accessibility"),
            ),
        ]
        rows += map(self._theme, THEMES.values())
        rows += map(self._language, LANGUAGES)
        return rows

    def _toggle(self, option: ViewOption) -> Command:
        session = self._session

        def is_on() -> bool:
            return session.state.is_drawn(option.name)

        return Command(
            option.name,
            option.text,
            Group.PICTURE,
            lambda: self._set_option(option, not is_on()),
            enabled=lambda: session.state.can_toggle(option.name),
            checked=is_on,
        )

    def _choices(self, option: ViewOption) -> list[Command]:
        """Make a submenu: one item that turns the option off, and one for each of its values."""
        session = self._session

        def item(value: str, text: str) -> Command:
            return Command(
                f"{option.name}_{value}",
                text,
                Group.PICTURE,
                partial(self._set_option, option, value),
                enabled=lambda: option.name in session.state.supported,
                checked=lambda: option.value(session.state.drawn_options) == value,
                submenu=option.text,
            )

        values = [item(value, Verbatim(label)) for value, label in option.choices.items()]
        return [item("", option.none_chosen), *values]

    def _theme(self, theme: Theme) -> Command:
        return Command(
            theme.name,
            theme.title,
            Group.PREFERENCES,
            partial(self._set_theme, theme),
            checked=lambda: self._session.state.theme is theme,
            submenu=N_("Theme"),
        )

    def _language(self, code: str) -> Command:
        return Command(
            code,
            LANGUAGES[code],
            Group.PREFERENCES,
            partial(self._set_language, code),
            checked=lambda: self._session.state.language == code,
            submenu=N_("Language"),
        )

    def _set_option(self, option: ViewOption, value: bool | str) -> None:
        state = self._session.state
        self._session.set_state(replace(state, options=option.set(state.options, value)))

    def _toggle_rules(self) -> None:
        state = self._session.state
        options = state.options._replace(rules=not state.options.rules)
        self._session.set_state(replace(state, options=options))

    def _toggle_board_only(self) -> None:
        state = self._session.state
        self._session.set_state(replace(state, board_only=not state.board_only))

    def _toggle_table(self) -> None:
        state = self._session.state
        self._session.set_state(replace(state, table=not state.table))

    def _toggle_reduced_motion(self) -> None:
        session = self._session
        reduced = not session.state.reduced_motion
        session.settings.reduced_motion = reduced
        session.keep_settings()
        session.set_state(replace(session.state, reduced_motion=reduced))

    def _set_theme(self, theme: Theme) -> None:
        session = self._session
        session.settings.theme = theme.name
        session.keep_settings()
        style.apply_theme(theme)
        session.set_state(replace(session.state, theme=theme))

    def _set_language(self, code: str) -> None:
        session = self._session
        session.settings.language = code
        session.keep_settings()
        style.install_language(code)
        self._tabs.current.open()  # which words its document afresh
        session.set_state(replace(session.state, language=code))
