"""What both kinds of test assert on the server."""


def created(app):
    assert app.query(
        "select s.name, price, notes, datasheet, t.name, shelf, count from depot_part p"
        " join depot_supplier s on s.id = supplier_id"
        " join depot_part_tags pt on pt.part_id = p.id join depot_tag t on t.id = tag_id"
        " join depot_bin b on b.part_id = p.id where p.name = 'Hinge'"
    ) == [("Birch Metals", 4.2, "fragile", "hinge.txt", "steel", "A1", 7)]


def edited(app):
    assert app.query(
        "select s.name, available_from is not null from depot_part p"
        " join depot_supplier s on s.id = supplier_id where p.name = 'Nut M6'"
    ) == [("Dune Ltd", True)]


def exported_and_deleted(app, download):
    assert len(download.read_text().splitlines()) == 8
    assert app.query("select count(*) from depot_part") == [(22,)]
