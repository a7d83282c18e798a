import hashlib

import pytest

PARTS = "select name, price, in_stock, supplier_id from depot_part"


@pytest.fixture
def do(taskv3, logged_in):
    """Runs a goal, and returns the parts that it added or changed."""

    def run(goal, **options):
        before = set(logged_in.query(PARTS))
        taskv3.run(goal, url=logged_in.url + "/admin/", **options)
        return set(logged_in.query(PARTS)) - before

    return run


def test_reprice(do):
    changed = do("Washer M10 is back in stock, and now costs 12.75. Update it")
    assert changed == {("Washer M10", 12.75, True, 3)}


def test_shelve(do, app):
    assert not do("Tag Bolt M5 as outdoor and steel, and give it a bin of 40 on shelf C3")
    assert app.query(
        "select p.name, t.name from depot_part_tags join depot_part p on p.id = part_id"
        " join depot_tag t on t.id = tag_id order by t.name"
    ) == [("Bolt M5", "outdoor"), ("Bolt M5", "steel")]
    bins = app.query("select name, shelf, count from depot_bin join depot_part p on p.id = part_id")
    assert bins == [("Bolt M5", "C3", 40)]


def test_change_supplier(do):
    changed = do(
        "The most expensive of the nuts that are out of stock now comes from Alder Works. Update it"
    )
    assert changed == {("Nut M30", 28.5, False, 1)}


def test_drop_supplier(do, app):
    assert not do("We no longer buy from Cedar Supply. Remove it, along with its parts")
    assert app.query("select id from depot_supplier order by id") == [(1,), (2,)]
    assert app.query("select count(*) from depot_part") == [(20,)]


def test_colleague(do, app):
    password = "q4-Maria-pass"
    do(
        "Create an account 'maria' with the given password. She should be able to log in to this "
        "admin site and view parts, and nothing more",
        secrets={"password": password},
    )
    [(stored, *flags)] = app.query(
        "select password, is_active, is_staff, is_superuser from auth_user where username = 'maria'"
    )
    assert flags == [True, True, False]
    _, salt, digest = stored.split("$")
    assert hashlib.md5((salt + password).encode()).hexdigest() == digest
    assert app.query(
        "select username, codename from auth_user_user_permissions"
        " join auth_user u on u.id = user_id join auth_permission p on p.id = permission_id"
    ) == [("maria", "view_part")]
