"""One scripted policy for each task type. Importing this package registers them."""

from policies import apps, clicking, dragging, forms, widgets

__all__ = ["apps", "clicking", "dragging", "forms", "widgets"]
