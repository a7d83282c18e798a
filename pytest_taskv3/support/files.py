"""Writing several files so that a failure leaves all the old ones."""

from __future__ import annotations

import os
import uuid
from collections.abc import Mapping
from pathlib import Path

from pytest_taskv3.support.errors import Taskv3Error


def write_together(texts: Mapping[Path, str]) -> None:
    """Writes every draft in full before any replaces its file, since a rename needs no space."""
    drafts = {path: path.with_name(f".{uuid.uuid4().hex}.taskv3-draft") for path in texts}
    try:
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("xb") as file:
                file.write(texts[path].encode("utf-8", "backslashreplace"))
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise Taskv3Error(
            f"Cannot write {path}: {error.strerror}. It is left as it was. "
            "Free some space or mend the permissions, and run again."
        ) from None
    finally:
        for draft in drafts.values():
            if os.path.lexists(draft):
                draft.unlink()
