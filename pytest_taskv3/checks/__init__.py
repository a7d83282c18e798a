"""The kinds of evidence that a checkpoint holds besides the page's lines, one module a kind.

To add a check, write a subclass of `Check` and list it here.
"""

from __future__ import annotations

from pytest_taskv3.checks.charts import Charts
from pytest_taskv3.checks.check import WHOLE_TRAFFIC, Check
from pytest_taskv3.checks.clipboard import Clipboard
from pytest_taskv3.checks.console import ConsoleErrors
from pytest_taskv3.checks.downloads import Downloads
from pytest_taskv3.checks.focus import Focus
from pytest_taskv3.checks.layout import Layout
from pytest_taskv3.checks.lists import Lists
from pytest_taskv3.checks.names import Names
from pytest_taskv3.checks.page_events import Dialogs, PageErrors
from pytest_taskv3.checks.place import Place
from pytest_taskv3.checks.requests import Requests
from pytest_taskv3.checks.sockets import Sockets
from pytest_taskv3.checks.storage import Storage
from pytest_taskv3.checks.style import Style
from pytest_taskv3.checks.weight import Weight

_ALL = (
    Requests(),
    PageErrors(),
    Dialogs(),
    Downloads(),
    ConsoleErrors(),
    Sockets(),
    Clipboard(),
    Lists(),
    Focus(),
    Place(),
    Names(),
    Weight(),
    Storage(),
    Charts(),
    Layout(),
    Style(),
)

CHECKS: dict[str, Check] = {check.kind: check for check in _ALL}
"""By the kind of their effects, in the order of a snapshot's sections."""
MESSAGES = "messages"
"""Messages are lines and not effects, so their check has a name and no class."""
OPTIONAL_CHECKS = tuple(sorted([MESSAGES, *(check.name for check in _ALL if check.name)]))
"""The names that `skip_checks` takes."""
ALL_CHECKS = (*OPTIONAL_CHECKS, WHOLE_TRAFFIC)
"""The names that a new cassette lists, unless some were skipped."""
