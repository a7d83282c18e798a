"""A plain test as a run: its actions, on any of its pages, are the steps of one cassette."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from pytest_taskv3.browser.interception import TYPING, OwnCall
from pytest_taskv3.browser.passwords import character_of, learn_passwords
from pytest_taskv3.browser.plain_site import Pace, PlainSite, Sites
from pytest_taskv3.browser.runtimes import adapt, unwrap
from pytest_taskv3.browser.session import BrowserSession
from pytest_taskv3.cassette.model import Event
from pytest_taskv3.replay.ports import Site
from pytest_taskv3.replay.retracer import OwnAction, Retracer, told
from pytest_taskv3.run import setup
from pytest_taskv3.run.environment import Environment
from pytest_taskv3.run.options import Options
from pytest_taskv3.support.call_sites import CallSite

_KEYS = ("press", "down")


class PlainRun:
    def __init__(
        self, options: Options, environment: Environment, engine: Retracer, module: Path, pace: Pace
    ) -> None:
        """`module` is the test's file."""
        self._options, self._environment, self._engine = options, environment, engine
        self._module, self._secrets, self._pace = module, environment.secrets, pace
        self._checks = setup.checks_for(options, environment.player)
        self._site = Sites()
        self._by_context: dict[Any, PlainSite] = {}
        self._tabs: list[Any] = []
        """The test's pages, in the order in which it came to them."""
        self._page: Any = None
        self._has_met_password = False
        self._secrets.tells_passwords_apart = True

    async def before(self, call: OwnCall, page: Any) -> None:
        engine, where = self._engine, CallSite.of(call.caller, self._module)
        if engine.is_lost:
            return
        # What a page showed before the test first touched it is another test's, or an agent's.
        is_known = page.context in self._by_context
        site = await self._turn_to(page)
        facts = self._tab_of(page)
        if is_known and not where.is_polling:
            await self._reach(site, facts, call)
        text = call.text if engine.has_stored_text(call.target) else await self._text_of(call, site)
        facts |= {"target": call.target, "text": text}
        event = Event(
            "ok", call.name, {k: self._secrets.mask_data(v) for k, v in facts.items() if v}
        )
        if call.name == "goto" and text:
            site.session.origins.add(text)
        if not where.is_polling:
            engine.act(OwnAction(event, where.line, where.code, call.name in TYPING))
            site.session.reader.begin_action()
        engine.last_action = told(event, where.line)
        await site.note_action(is_polling=where.is_polling)
        site.session.reader.note_input()

    async def _text_of(self, call: OwnCall, site: PlainSite) -> str | None:
        """None for what may be a password."""
        text = call.text
        is_key = call.name in _KEYS and bool(character_of(text or ""))
        if not (text and (is_key or call.name in TYPING)):
            return text
        is_password = await site.enters_password(call)
        if is_password and not is_key:
            self._secrets.learn_passwords([text.strip("\n")])
        self._has_met_password |= is_password is not False
        return text if is_password is False else None

    async def after(self, call: OwnCall) -> None:
        """Any key may have edited the password."""
        if self._has_met_password and call.name in (*_KEYS, *TYPING) and self._site.current:
            await learn_passwords(self._site.current.session)

    async def leave(self, is_meant: Callable[[Any], bool] = lambda page: True) -> None:
        """Checks the state in which the test leaves these pages."""
        for site in [*self._by_context.values()]:
            tabs, ended = site.session.tabs, []
            # A popup may open or close while another page is waited for.
            while pages := [p for p in map(unwrap, tabs.open) if is_meant(p) and p not in ended]:
                ended.append(pages[0])
                if not (self._engine.is_lost or await self._closes_by_itself(pages[0], site)):
                    await self._turn_to(pages[0])
                    await self._reach(site, tab := self._tab_of(pages[0]), None)
                    self._engine.act(OwnAction(Event("end", "", tab)))
            if all(unwrap(page) in ended for page in tabs.open):
                await self._detach(site)

    async def _closes_by_itself(self, page: Any, site: PlainSite) -> bool:
        """A recording waits for the page's rest, by when a popup may have gone."""
        number = [*self._tabs, page].index(page) + 1
        is_expected = self._engine.has_end_of(number if number > 1 else None)
        return not is_expected and await site.await_closing(page)

    @property
    def has_pages(self) -> bool:
        return bool(self._by_context)

    async def give_up(self) -> None:
        """For a test that has failed: what its last action led to may tell why."""
        site, page = self._site.current, self._page
        if site and self._is_watching() and self._engine.is_shared(self._tab_of(page).get("tab")):
            await self._reach(site, self._tab_of(page), None)
        for site in [*self._by_context.values()]:
            await self._detach(site)

    async def _reach(self, site: PlainSite, facts: dict[str, Any], call: OwnCall | None) -> None:
        site.call, site.is_unread = call, True
        await self._engine.reach(facts.get("tab"))
        site.call = None
        if call:
            # A run that is slower than its recording would else meet what they do.
            await site.restart_timers(self._engine.outlasting_timers())

    def _is_watching(self) -> bool:
        """Whether the page of the last action can still be read."""
        return self._page.context in self._by_context and not self._page.is_closed()

    def _tab_of(self, page: Any) -> dict[str, Any]:
        self._tabs += [page] * (page not in self._tabs)
        return {"tab": number} if (number := self._tabs.index(page) + 1) > 1 else {}

    async def _turn_to(self, page: Any) -> PlainSite:
        last, is_first = self._site.current, self._page is None
        if last and page is not self._page and self._is_watching():
            # What one page has begun may yet reach the other.
            is_recording = not self._engine.is_shared(self._tab_of(page).get("tab"))
            await (last.rest(()) if is_recording and self._pace.may_hold_up else last.read())
        site = self._by_context.get(page.context) or await self._attach(page)
        self._site.current, self._page = site, page
        if is_first:
            await self._environment.player.attach(cast(Site, self._site), {}, ())
        site.background_requests = self._site.background_requests
        site.turn_to(page)
        return site

    async def _attach(self, page: Any) -> PlainSite:
        environment = replace(self._environment, page=page)
        settings = setup.browser_settings(self._options, environment, self._checks)
        short = settings.timeouts.short_timer
        timeouts = replace(settings.timeouts, longest_timer=short, longest_interval=short)
        settings = replace(settings, timeouts=timeouts, is_driven_by_test=True)
        session = BrowserSession(*adapt(page), self._secrets, settings)
        site = self._by_context[page.context] = PlainSite(session, self._checks, self._pace)
        await session.attach()
        site.evidence.attach()
        site.skip_waits(True)
        return site

    async def _detach(self, site: PlainSite) -> None:
        del self._by_context[unwrap(site.session.page).context]
        await site.evidence.detach()
        await site.session.detach()
