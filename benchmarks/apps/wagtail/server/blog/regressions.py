import os
from pathlib import Path

from wagtail.signals import page_published

IN_HEAD = {
    "console_error": "<script>console.error('editor plugin failed to start')</script>",
    "css_white_text": "<style>main,main *{color:#fff!important;background:#fff!important}</style>",
    "css_overlap": "<style>.wrapper{padding-inline-start:0!important}</style>",
}
SWAPS = {"thumbnail_404": ("/media/images/", "/media/gone/")} | {
    name: ("</head>", f"{markup}</head>") for name, markup in IN_HEAD.items()
}


def planted():
    return Path(os.environ["APP_DATA"], "regression").read_text()


def middleware(get_response):
    def handle(request):
        response = get_response(request)
        if planted() in SWAPS and response.get("Content-Type", "").startswith("text/html"):
            response.content = response.content.decode().replace(*SWAPS[planted()])
        return response

    return handle


def _stay_draft(instance, **_):
    if planted() == "stays_draft":
        instance.unpublish()


page_published.connect(_stay_draft)
