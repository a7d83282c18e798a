"""Whatever git does cleanly, a cassette stays readable and means what its branches accepted."""

import os
import random
import subprocess

import pytest

from pytest_taskv3.cassette import files
from pytest_taskv3.replay.amending import amended
from tests.cassette.samples import page, replayed, visiting

BODIES = ["teas", "cart", "help"]
FLOWS = [["teas"], ["teas", "cart"], ["help", "teas", "teas+", "cart"], ["cart", "cart+", "help"]]


class Repository:
    """A site of text files, and a cassette for each test of it that has been recorded."""

    def __init__(self, root, seed):
        self.root, self.chance, self.commits = root, random.Random(seed), 0
        self.git("init", "-b", "b0")
        for name in ("menu", "footer", *BODIES):
            role = "link" if name == "menu" else "text"
            self.write(name, [f'{role} "{name} {number}"' for number in range(6)])
        self.add_test()
        self.commit()

    def git(self, *words):
        who = ["-c", "user.name=a", "-c", "user.email=a@example.test"]
        own = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull}
        return subprocess.run(["git", *who, *words], cwd=self.root, capture_output=True, env=own)

    def write(self, name, lines):
        (self.root / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")

    def lines(self, name):
        return (self.root / name).read_text(encoding="utf-8").splitlines()

    def on_the_site(self, cassette):
        def visit(name):
            body = [*['status "Done"'] * name.endswith("+"), *self.lines(name.rstrip("+"))]
            return page(name.rstrip("+"), [*self.lines("menu"), *body, *self.lines("footer")])

        return visiting(*map(visit, FLOWS[int(cassette.name[0])]))

    def cassettes(self):
        return sorted(self.root.glob("*.yaml"))

    def add_test(self):
        path = self.root / f"{self.chance.randrange(len(FLOWS))}-{self.commits}.yaml"
        path.write_text(files.to_text(self.on_the_site(path)), encoding="utf-8")

    def change_the_site(self):
        name = self.chance.choice(["menu", "footer", *BODIES])
        lines = self.lines(name)
        at, new = self.chance.randrange(len(lines)), f'{lines[0].split()[0]} "new {self.commits}"'
        lines[at : at + 1] = self.chance.choice([[new], [lines[at], new], [new, lines[at]]])
        self.write(name, lines)

    def accept_everything(self):
        for path in self.cassettes():
            recorded = files.read(path)
            accepted = amended(recorded, replayed(recorded, self.on_the_site(path)))
            path.write_text(files.to_text(accepted), encoding="utf-8")

    def commit(self):
        self.commits += 1
        self.git("add", "-A")
        self.git("commit", "-m", str(self.commits))

    def work(self):
        self.chance.choice([self.add_test, self.change_the_site, self.change_the_site])()
        self.accept_everything()
        self.commit()

    def meanings(self, revision):
        names = self.git("ls-tree", "--name-only", revision).stdout.decode().split()
        texts = {n: self.git("show", f"{revision}:{n}").stdout.decode() for n in names if "." in n}
        return {name: pages_of(files.from_text(text, name)) for name, text in texts.items()}


def pages_of(cassette):
    return [[line.line for line in step.page.elements] for step in cassette.steps if step.page]


def merged(base, ours, theirs):
    """The lines that each page should have. No page has a line twice."""
    return [
        (set(one) & set(other)) | ((set(one) | set(other)) - set(old))
        for old, one, other in zip(base, ours, theirs, strict=True)
    ]


@pytest.mark.parametrize("seed", range(8))
def test_random_histories(tmp_path, seed):
    repository = Repository(tmp_path, seed)
    git, chance, combined = repository.git, repository.chance, 0
    repository.work()
    git("branch", "b1")
    for _ in range(14):
        here, there = chance.sample(["b0", "b1"], 2)
        git("checkout", here)
        repository.work()
        bases = git("merge-base", "--all", here, there).stdout.decode().split()
        operation, base, theirs = chance.choice(
            [
                (["merge", there], bases[0], there),
                (["cherry-pick", there], f"{there}^", there),
                (["revert", "HEAD^"], "HEAD^", "HEAD^^"),
            ]
        )
        old, ours, other = map(repository.meanings, (base, "HEAD", theirs))
        if git(*operation, "--no-edit").returncode:
            git(operation[0], "--abort")
            continue
        combined += 1
        for path in repository.cassettes():
            sides = [side.get(path.name) for side in (old, ours, other)]
            now = pages_of(files.read(path))
            if len(bases) > 1:
                continue  # git has merged the bases too, so the sides do not say what is right.
            if all(sides):
                assert [*map(set, now)] == merged(*sides)
            else:
                assert now in sides
    assert combined
