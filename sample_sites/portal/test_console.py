"""A language model answered these runs at the console, so their cassettes are model-written."""


def test_second_factor_and_download(taskv3, taskv3_site, taskv3_snapshot):
    portal = taskv3_site("portal", second_factor="totp")
    books = portal.state
    outcome = taskv3.run(
        "Sign in, and download the unpaid invoice with the highest number",
        url=portal.url,
        data={"email": books.email},
        secrets={"password": books.password},
        totp_secret=books.totp_secret,
        require_download=True,
    )
    newest = max(invoice.number for invoice in books.unpaid)
    assert (books.logins, books.downloaded) == (1, [newest])
    assert [path.name for path in outcome.downloads] == [f"{newest}.csv"]
    assert outcome == taskv3_snapshot
