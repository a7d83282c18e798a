"""The regressions that are planted in every page. The others are in admin.py."""

import os
from pathlib import Path

IN_HEAD = {
    "css_404": '<link rel="stylesheet" href="/static/theme-gone.css">',
    "css_overlap": "<style>#nav-sidebar{position:fixed!important;left:330px!important;"
    "top:150px;z-index:99;height:220px}</style>",
    "css_covers_unused": "<style>#changelist-filter{position:relative}#changelist-filter:after"
    "{content:'';position:absolute;inset:0;background:#fff;z-index:9}</style>",
    "css_white_text": "<style>#content,#content *{color:#fff!important;"
    "background:#fff!important}</style>",
    "console_error": "<script>console.error('price widget failed to start')</script>",
    "uncaught_error": "<script>undefinedWidget.start()</script>",
}
SWAPS = {
    "css_unlinked": ('rel="stylesheet"', 'rel="x-stylesheet"'),
    "image_404": ("icon-yes.svg", "icon-gone.svg"),
    "link_wrong": ('href="/admin/password_change/"', 'href="/admin/nowhere/"'),
} | {name: ("</head>", f"{markup}</head>") for name, markup in IN_HEAD.items()}


def planted():
    return Path(os.environ["APP_DATA"], "regression").read_text()


def middleware(get_response):
    def handle(request):
        response = get_response(request)
        if planted() in SWAPS and "html" in response.get("Content-Type", ""):
            response.content = response.content.decode().replace(*SWAPS[planted()])
        return response

    return handle
