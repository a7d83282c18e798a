"""A language model answered these runs at the console, so their cassettes are model-written."""

CV = b"Grace Hopper, potter since 2019\n"
CANDIDATE = {
    "name": "Grace Hopper",
    "email": "grace@example.test",
    "phone": "555 010 4477",
    "lives_in": "Porto",
    "available_from": "3 March 2031",
    "nationality": "Canadian",
    "needs_a_visa": True,
    "years_of_experience": 7,
}


def test_whole_application(taskv3, taskv3_site, taskv3_snapshot, tmp_path):
    careers = taskv3_site("apply")
    (tmp_path / "cv.txt").write_bytes(CV)
    outcome = taskv3.run(
        "Apply for a job that is open", url=careers.url, data=CANDIDATE, files=[tmp_path / "cv.txt"]
    )
    assert careers.state.applications == [
        {
            "name": "Grace Hopper",
            "email": "grace@example.test",
            "phone": "(555) 010-4477",
            "city": "Porto",
            "start": "2031-03-03",
            "needs_visa": "Yes",
            "nationality": "Canadian",
            "experience": "Over 5 years",
            "resume": "cv.txt",
            "portfolio": "",
        }
    ]
    assert careers.state.uploads == {"cv.txt": CV}
    assert outcome == taskv3_snapshot
