from django.contrib import admin

from .models import Author, Book

admin.site.register(Author, search_fields=["name"])
admin.site.register(
    Book,
    list_display=["title", "author", "published"],
    search_fields=["title"],
    autocomplete_fields=["author"],
)
