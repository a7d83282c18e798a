"""The built-in guards and gates, one a file. Their order is behaviour, and stands here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import copy

from pytest_taskv3.guards.action_loop import ActionLoop
from pytest_taskv3.guards.batch_break import BatchBreak
from pytest_taskv3.guards.credential_resubmit import CredentialResubmit
from pytest_taskv3.guards.download_complete import DownloadComplete
from pytest_taskv3.guards.download_required import DownloadRequired
from pytest_taskv3.guards.failure_evidence import FailureEvidence
from pytest_taskv3.guards.goal_check import GoalCheck
from pytest_taskv3.guards.navigation_dead_end import NavigationDeadEnd
from pytest_taskv3.guards.page_refresh import PageRefresh
from pytest_taskv3.guards.page_state_stall import PageStateStall
from pytest_taskv3.guards.pending_submit import PendingSubmit
from pytest_taskv3.guards.perception_stall import PerceptionStall
from pytest_taskv3.guards.progress_ledger import ProgressLedger
from pytest_taskv3.guards.read_only import ReadOnly
from pytest_taskv3.guards.reask import Reask
from pytest_taskv3.guards.settings import GuardSettings, Thresholds
from pytest_taskv3.guards.settle import Settle
from pytest_taskv3.guards.stale_call import StaleCall
from pytest_taskv3.guards.state_revisit import StateRevisit
from pytest_taskv3.guards.target_churn import TargetChurn
from pytest_taskv3.guards.unsafe_submit import UnsafeSubmit
from pytest_taskv3.guards.verification import Verification
from pytest_taskv3.loop.guard import Guard
from pytest_taskv3.support.errors import Taskv3Error, nearest

__all__ = ["GuardSettings", "Thresholds", "default_guards", "in_shadow"]


def default_guards(settings: GuardSettings | None = None) -> list[Guard]:
    wanted = settings or GuardSettings()
    at = wanted.thresholds
    guards = [
        StaleCall(),
        ReadOnly() if wanted.read_only else None,
        CredentialResubmit(at.secret_submissions, at.identifier_submissions, wanted.identifiers),
        UnsafeSubmit(),
        NavigationDeadEnd(),
        PageRefresh(at.max_refreshes),
        PerceptionStall(at.stall_nudge_after, at.stall_terminate_after),
        PageStateStall(at.page_nudge_after, at.page_shadow_after),
        PendingSubmit(),
        DownloadRequired() if wanted.require_download else None,
        Verification(at.verification_seconds),
        Settle(at.max_settle_holds),
        GoalCheck(wanted.goal_judge) if wanted.goal_check != "off" else None,
        FailureEvidence(at.failure_evidence_turns),
        Reask(wanted.reask_judge) if wanted.reask and not wanted.require_download else None,
        ActionLoop(at.action_nudge_after, at.action_terminate_after),
        DownloadComplete() if wanted.complete_on_download else None,
        BatchBreak(),
        ProgressLedger(at.progress_window) if at.progress_window is not None else None,
        TargetChurn(),
        StateRevisit(),
    ]
    shadowed = [GoalCheck.name] if wanted.goal_check == "shadow" else []
    return in_shadow([guard for guard in guards if guard], shadowed)


def in_shadow(guards: Sequence[Guard], names: Iterable[str]) -> list[Guard]:
    """The guards, with the named ones replaced by copies that only record what they would do."""
    wanted = [names] if isinstance(names, str) else list(names)
    known = {guard.name for guard in guards}
    for name in wanted:
        if name not in known:
            raise Taskv3Error(f"This run has no guard named {name!r}. {nearest(str(name), known)}")
    return [_shadowed(guard) if guard.name in wanted else guard for guard in guards]


def _shadowed(guard: Guard) -> Guard:
    shadow = copy(guard)
    object.__setattr__(shadow, "shadow", True)  # A user's guard may be a frozen dataclass.
    return shadow
