from pathlib import Path

import pytest

FILES = {"cv": Path(__file__).parents[2] / "fixtures" / "uploads" / "resume.txt"}


def test_a_file_is_named_by_its_key_or_its_name_and_nothing_else(visit):
    d = visit("<input id=f type=file>", files=FILES)
    refused = d.file_upload("#f", file=__file__)
    assert (refused.status, refused.error_class) == ("refused", "unknown_file")
    for name in ("cv", "resume.txt"):
        assert d.file_upload("#f", file=name).facts["file"] == "resume.txt"
    assert d.page.evaluate("f.files[0].text()").startswith("Ada Example")


@pytest.mark.parametrize(
    ("html", "error"),
    [
        ("<form method=post><input type=file><button id=f>Upload</button></form>", "wrong_control"),
        ("<form method=post><button><span id=f>Upload</span></button></form>", "wrong_control"),
        ("<input id=f type=file disabled>", "disabled"),
        ('<input id=f type=file accept="image/*,.pdf">', "file_not_accepted"),
    ],
)
def test_refusals_send_nothing(visit, site, html, error):
    result = visit(html, files=FILES).file_upload("#f", file="cv")
    assert (result.status, result.error_class) == ("refused", error)
    assert "POST" not in [method for method, *_ in site.received]


@pytest.mark.parametrize(
    ("on_change", "error"),
    [
        ("out.textContent = name", None),
        ("fetch('/files', { method: 'POST' })", None),
        ("", "file_not_accepted"),
        ("out.role = 'alert'; out.textContent = name + ' is too large'", "file_not_accepted"),
        ("fetch('/broken', { method: 'POST' })", "file_not_accepted"),
    ],
)
def test_an_input_that_is_emptied_needs_other_proof(visit, site, on_change, error):
    site.add("/files")
    handler = f"const {{ name }} = this.files[0]; this.value = ''; {on_change}"
    d = visit(f'<input id=f type=file onchange="{handler}"><p id=out>', files=FILES)
    assert d.file_upload("#f", file="cv").error_class == error


def test_a_button_that_clicks_a_hidden_input(visit):
    d = visit(
        '<button onclick="f.click()">Browse</button><input id=f type=file hidden>', files=FILES
    )
    assert d.file_upload("button", file="cv").ok
    assert d.page.evaluate("f.files[0].name") == "resume.txt"


def test_something_that_takes_no_files(visit):
    result = visit("<p>Hello</p>", files=FILES).file_upload("p", file="cv")
    assert result.error_class == "wrong_control"


def test_a_drag_by_pointer_events_to_a_place_out_of_view(visit):
    d = visit("""<div id=a style="position:absolute; width:60px">Card</div>
      <div id=b style="position:absolute; top:2000px; width:200px; height:80px">Bin</div><script>
      a.onpointerdown = (down) => { down.preventDefault();
        onpointermove = (event) => a.style.top = event.pageY - 9 + "px";
        onpointerup = () => onpointermove = null };
      </script>""")
    assert d.drag("#a", target="#b").ok
    assert 2000 < d.page.evaluate("a.offsetTop") < 2080


def test_a_drag_that_moves_nothing_is_an_error(visit):
    d = visit('<p id=a draggable=true>Card</p><p id=b style="margin-top:2000px">Wall</p>')
    result = d.drag("#a", target="#b")
    assert (result.status, result.error_class) == ("error", "not_committed")
    assert d.drag("#a", target="#a").error_class == "bad_argument"
