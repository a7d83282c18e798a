"""Records and replays a plain test, whose own code takes the decisions in a model's place."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pytest_taskv3.cassette.model import Cassette, Event, Step
from pytest_taskv3.page.changes import PageChange
from pytest_taskv3.page.diff import same_data
from pytest_taskv3.page.state import Checkpoint
from pytest_taskv3.replay.amending import Edit
from pytest_taskv3.replay.differences import same_behaviour
from pytest_taskv3.replay.drift import Broken
from pytest_taskv3.replay.engine import Playback
from pytest_taskv3.replay.playthrough import Playthrough
from pytest_taskv3.replay.recorder import Recorder
from pytest_taskv3.replay.replayer import Replayer
from pytest_taskv3.replay.results import FACTS
from pytest_taskv3.replay.settings import OnChange, ReplaySettings

_OTHER_TARGET = " That was recorded with `{}`, so it may be the test's code that has changed."


@dataclass(frozen=True)
class OwnAction:
    """A call of the test's, or the end of one of its pages."""

    event: Event
    """Its facts are the `target`, the `text` that it enters, and the `tab` unless that is 1."""
    line: str = ""
    code: str = ""
    is_typing: bool = False


class Retracer(Replayer):
    """Compares the checkpoints that the test shares with its cassette, and records the others.

    A checkpoint shows what the action before it did, so it is shared if that action is. Nothing
    is raised while the test runs.
    """

    def __init__(
        self,
        run: Playthrough,
        recorded: Cassette,
        settings: ReplaySettings,
        on_change: OnChange,
        replaces: Cassette | None = None,
    ) -> None:
        super().__init__(run, recorded, settings, on_change)
        self.has_answers = bool(recorded.steps)
        self._recorder, self._replaces = Recorder(run, None), replaces
        self._steps: list[Step] = []
        """Those of this run, with each shared checkpoint as it was recorded."""
        self._compared: dict[int, int] = {}
        """For the position of each shared checkpoint, that which it has among `_steps`."""
        self._unplayed = [*range(len(recorded.steps))]
        self._is_in_step = True
        self._departure = ""
        """Where the test first left its cassette."""
        self._other_target = ""
        self.last_action = ""

    @property
    def recorded(self) -> Cassette:
        """The cassette that the changes are to be made in."""
        return self._recorded

    @property
    def is_lost(self) -> bool:
        return bool(self._departure) and not self._on_change.records

    @property
    def _expected(self) -> Step | None:
        return next(iter(self._recorded.steps[self._follower.position :]), None)

    def is_shared(self, tab: object) -> bool:
        """Whether the cassette has the checkpoint that comes next, on this tab."""
        expected = self._expected
        return bool(self._is_in_step and expected and expected.result.facts.get("tab") == tab)

    def has_end_of(self, tab: object) -> bool:
        """Whether this tab was still open when the recording left it, or there is no recording."""
        results = [self._recorded.steps[at].result for at in self._unplayed]
        ends = (one.facts.get("tab") for one in results if one.kind == "end")
        return not self.has_answers or tab in ends

    def has_stored_text(self, target: str) -> bool:
        """Whether the next step has this target, and what it entered there was no password."""
        facts = self._expected.result.facts if self._expected else {}
        return facts.get("target") == target and "text" in facts

    def outlasting_timers(self) -> set[int]:
        """The delays of those that were pending at the next checkpoint, and never ran out."""
        fired = (delay for step in self._recorded.steps for delay in step.notes.fired_timers)
        return {*self._expected.notes.pending_timers} - {*fired} if self._expected else set()

    async def reach(self, tab: object) -> None:
        """Takes or passes the checkpoint before an action."""
        if self.is_shared(tab) and self._expected and self._expected.checkpoint:
            self._compared[self._follower.position] = len(self._steps)
            await self.take_checkpoint()
        elif self._on_change.records:
            await self._recorder.take_checkpoint()

    def act(self, action: OwnAction) -> None:
        """The test is about to make this call, whose checkpoint has been reached."""
        run, follower, event = self.run, self._follower, action.event
        expected, steps = self._expected, self._recorded.steps
        # A new action may look like a later one, and the steps that it skips may yet come.
        places = sorted(self._unplayed, key=lambda at: at < follower.position)
        found = next((at for at in places if self._is_same(steps[at], action)), None)
        if found != follower.position:
            self._depart(f"is now `{told(event, action.line)}`")
        text = event.facts.get("text")
        if found is not None and text:
            recorded = steps[found].result.facts.get("text", "")
            run.noise.bind_made_up(recorded, text, _texts_on(run.checkpoint))
        elif action.is_typing and self._on_change.records:
            # What looks random is then stored as it stands, for a later value to be bound to.
            run.noise.name_reply(text)
        shared = expected if self._compared.get(follower.position) == len(self._steps) else None
        if run.checkpoint and not shared:
            step = self._recorder.store_now(event)
        else:
            run.stored.add_step(event, run.checkpoint)
            step, run.checkpoint = shared or Step(event), None
        facts = run.noise.name(event.facts, FACTS) if found is None else steps[found].result.facts
        notes = replace(step.notes, code=action.code)
        self._steps.append(Step(replace(event, facts=facts), None, step.checkpoint, notes))
        run.live.add_step(event)
        self._is_in_step = found is not None
        self._unplayed = [at for at in self._unplayed if at != found]
        then, now = facts.get("target", ""), event.facts.get("target", "")
        self._other_target = "" if found is None or run.noise.fork().same(then, now) else then
        follower.position = follower.position if found is None else found + 1
        follower.has_filled = action.is_typing or event.name == "press"

    def _is_same(self, step: Step, action: OwnAction) -> bool:
        """The same source may enter another value, and another layout of it does the same."""
        then, now = step.result, action.event
        if then.label != now.label or then.facts.get("tab") != now.facts.get("tab"):
            return False
        noise = self.run.noise.fork()
        return step.notes.code == action.code or same_data(then.facts, now.facts, noise, FACTS)

    def _depart(self, now: str) -> None:
        then = f"`{told(self._expected.result)}`" if self._expected else "nothing"
        self._departure = self._departure or (
            f"the test's code has changed, or takes another course. The next step was {then}, "
            f"and {now}."
        )

    def _note(self, at: int, edits: Sequence[Edit]) -> tuple[Checkpoint, list[PageChange]]:
        def placed(change: PageChange) -> PageChange:
            note = f"{change.note} It came after {self.last_action}.".lstrip()
            if self._other_target:
                note += _OTHER_TARGET.format(self._other_target)
            return replace(change, note=note)

        changes = {id(edit.change): placed(edit.change) for edit in edits}
        return super()._note(at, [replace(e, change=changes[id(e.change)]) for e in edits])

    def close(self) -> Playback:
        if self._expected:
            self._depart("the test is now over")
        if not self._departure:
            return super().close()
        if self.is_lost:
            broken = Broken(self.run.noise.scrub(self._departure), None, None, self.last_action)
            return Playback(None, self._changes, None, self._drift(broken))
        fresh = self._recorder.close().to_save
        assert fresh
        self._recorded = fresh.with_steps(self._steps)
        self._amendments = {self._compared[at]: one for at, one in self._amendments.items()}
        self._follower.position = len(self._steps)
        is_unchanged = self._replaces and same_behaviour(self._replaces, self._recorded)
        return replace(super().close(), to_save=None if is_unchanged else self._recorded)

    def cut_short(self) -> Playback:
        """For a test that has failed by itself, and so has not done all that it would have."""
        return Playback(None, self._changes, None, self._drift() if self._failing() else None)


def _texts_on(checkpoint: Checkpoint | None) -> Iterator[str]:
    for line in checkpoint.page.elements if checkpoint and checkpoint.page else ():
        yield from (line.name, *line.attributes.get("options", ()))


def told(event: Event, line: str = "") -> str:
    """Such as `test_cart.py:31 click "Add to cart"`."""
    facts = event.facts
    subject = facts.get("target") or facts.get("text")
    tab = f"in tab {facts['tab']}" if "tab" in facts else ""
    return " ".join(filter(None, [line, event.name or "the end", subject, tab]))
