"""Records 12 tests, commits eight ordinary changes, merges two branches, and prints the cost.

    python -m benchmarks.teashop [CHANGE ...] [merge] [time]

It exits with 1 if a limit is passed.
"""

import json
import shutil
import statistics
import subprocess
import sys
from pathlib import Path

from benchmarks.harness import project

_COOKIES = (
    '<div role="dialog" aria-label="Cookies" style="position:fixed;bottom:0;background:#eee">'
    'We use cookies. <button onclick="this.parentNode.remove()">Accept</button></div>'
)
_PHONE = '<p><label>Phone <input name="phone"></label></p>'
_POSTCODE = '<p><label>Postcode <input name="postcode" required></label></p>'
CHANGES = {
    "menu_link": ('"Help",', '"Blog", "Help",'),
    "footer": ("v1.4.0", "v1.5.0"),
    "renamed_button": ("Add to basket", "Add to bag"),
    "new_product": ('"rooibos":', '"oolong": 9, "rooibos":'),
    "optional_field": ('CONTACT_EXTRA = ""', "CONTACT_EXTRA = " + repr(_PHONE)),
    "rewording": (
        "Loose tea, packed by hand every morning.",
        "Hand-packed loose tea, fresh each day.",
    ),
    "banner": ('BANNER = ""', f"BANNER = {_COOKIES!r}"),
    "required_field": ('CHECKOUT_EXTRA = ""', "CHECKOUT_EXTRA = " + repr(_POSTCODE)),
}
MOST_SLOWDOWN = 1.5
PAIRS = 3


class Repository:
    def __init__(self, folder):
        self.folder = folder
        self.missed = []
        shutil.copytree(Path(__file__).with_name("project"), folder.path, dirs_exist_ok=True)
        folder.write(".gitignore", "__pycache__\n.pytest_cache\njunit.xml\n")
        folder.pytest("--taskv3-record")
        self.git("init", "-qb", "main")
        self.commit("base")
        self.git("tag", "base")

    def call(self, *command, check=True):
        done = subprocess.run(command, cwd=self.folder.path, capture_output=True, text=True)
        if check and done.returncode:
            sys.exit(done.stdout + done.stderr)
        return done.stdout

    def git(self, *arguments, check=True):
        identity = ("-c", "user.name=benchmark", "-c", "user.email=benchmark@example.test")
        return self.call("git", *identity, *arguments, check=check)

    def taskv3(self, *arguments):
        return self.call(Path(sys.executable).with_name("taskv3"), *arguments)

    def commit(self, message):
        self.git("add", "-A")
        self.git("commit", "-qm", message)

    def edit(self, name):
        old, new = CHANGES[name]
        source = (self.folder.path / "teashop.py").read_text(encoding="utf-8")
        assert source.count(old) == 1, name
        self.folder.write("teashop.py", source.replace(old, new))

    def red(self):
        return sum(map(bool, self.folder.results("--taskv3").values()))

    def require(self, holds, limit):
        if not holds:
            self.missed.append(limit)

    def accept(self):
        """Accepts each change that the last run listed, and gives that list."""
        review = json.loads(self.taskv3("review", "--json"))
        if review["changes"]:
            self.taskv3("accept", *(change["id"] for change in review["changes"]))
        return review

    def change(self, name):
        """One commit: a red run, one `accept`, a model for what is broken, and a green run."""
        self.edit(name)
        red = self.red()
        review = self.accept()
        broken = [entry["test"] for entry in review["broken"]]
        if broken:
            self.folder.pytest("--taskv3-record", "--snapshot-update", *broken)
        left = self.red()
        self.git("add", "-A")
        changed = self.git("diff", "--cached", "--numstat", "--no-renames", "__taskv3__")
        counts = [line.split("\t")[:2] for line in changed.splitlines()]
        lines = sum(int(added) + int(removed) for added, removed in counts)
        self.commit(name)
        self.require(red and not left, f"{name}: red, and green after one `accept`")
        self.require(
            bool(broken) == (name == "required_field"), f"{name}: whether a model is needed"
        )
        if name == "menu_link":
            # The link is a new line of the page, and it changes the menu's line of the styles.
            is_least = len(review["changes"]) == 1 and counts == [["2", "1"]] * red
            self.require(is_least, f"{name}: one decision, and two lines in each cassette")
        return name, red, len(review["changes"]), len(broken), left, lines, len(counts)

    def merge(self):
        for name in ("new_product", "menu_link"):
            self.git("checkout", "-qB", name, "base")
            self.edit(name)
            self.require(self.red(), f"{name}: red on its branch")
            self.accept()
            self.commit(name)
        self.git("merge", "--no-edit", "new_product", check=False)
        conflicts = self.git("diff", "--name-only", "--diff-filter=U").splitlines()
        red = self.red()
        self.git("reset", "--hard")
        self.require(
            not conflicts and not red, "the branches merge with no conflict, and are green"
        )
        print(f"\nMerging two branches: {len(conflicts)} files in conflict, {red} tests red.")

    def time(self):
        self.git("checkout", "-qB", "timing", "base")
        ratios = []
        for _ in range(PAIRS):
            clean = self.folder.pytest("--taskv3")
            self.edit("menu_link")
            ratios.append(self.folder.pytest("--taskv3", check=False) / clean)
            self.git("checkout", "teashop.py")
            print(f"A clean run: {clean:.1f} s; changed, {ratios[-1]:.2f} times that.", flush=True)
        ratio = statistics.median(ratios)
        self.require(ratio <= MOST_SLOWDOWN, f"a site-wide change: {MOST_SLOWDOWN} times as long")
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
        print(f"\nA run with a site-wide change takes {ratio:.2f} ({spread}) times a clean one.")


def main(chosen):
    known = [*CHANGES, "merge", "time"]
    if set(chosen) - set(known):
        sys.exit(f"Choose from: {' '.join(known)}")
    chosen = chosen or known
    with project() as folder:
        repository = Repository(folder)
        print("| Change | Red tests | Changes | Need a model | Red after | Lines | Files |")
        print("|---|---:|---:|---:|---:|---:|---:|")
        for name in filter(chosen.__contains__, CHANGES):
            print(f"| {' | '.join(map(str, repository.change(name)))} |", flush=True)
        if "merge" in chosen:
            repository.merge()
        if "time" in chosen:
            repository.time()
    if repository.missed:
        sys.exit("\n".join(["Not met:", *repository.missed]))


if __name__ == "__main__":
    main(sys.argv[1:])
