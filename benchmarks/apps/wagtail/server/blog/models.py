from wagtail import blocks
from wagtail.fields import RichTextField, StreamField
from wagtail.models import Page


class Post(Page):
    intro = RichTextField(blank=True)
    body = StreamField([("heading", blocks.CharBlock()), ("quote", blocks.TextBlock())], blank=True)
    content_panels = (*Page.content_panels, "intro", "body")
