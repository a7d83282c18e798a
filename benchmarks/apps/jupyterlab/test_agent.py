import pytest

from benchmarks.apps.jupyterlab import checks, scripts
from pytest_taskv3 import ScriptedModel

pytestmark = pytest.mark.browser_context_args(locale="de-DE")


def test_notebook(taskv3, lab, own_checks):
    outcome = taskv3.run(
        "Öffne Inventur.ipynb, führe die Zelle aus und nenne den Bestand",
        url=lab.url + "/lab",
        model=ScriptedModel(scripts.NOTEBOOK),
    )
    assert outcome.status == "completed"
    if own_checks:
        assert outcome.extracted_output == {"bestand": "42"}


def test_file(taskv3, lab, own_checks):
    outcome = taskv3.run(
        "Lege die Textdatei Notizen.txt mit dem Inhalt 'Zwölf Kessel bestellen' an",
        url=lab.url + "/lab",
        model=ScriptedModel(scripts.FILE),
    )
    assert outcome.status == "completed"
    if own_checks:
        checks.written(lab)
