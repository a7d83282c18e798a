from django.contrib import admin
from django.http import HttpResponse, HttpResponseRedirect

from .models import Bin, Part, Supplier, Tag
from .regressions import planted

admin.site.register(Supplier, search_fields=["name"], ordering=["name"])
admin.site.register(Tag)


class Bins(admin.TabularInline):
    model = Bin
    extra = 0


@admin.register(Part)
class PartAdmin(admin.ModelAdmin):
    list_display = ("name", "supplier", "price", "in_stock")
    list_filter = ("in_stock",)
    search_fields = ("name",)
    ordering = ("name",)
    autocomplete_fields = ("supplier",)
    filter_horizontal = ("tags",)
    inlines = (Bins,)
    actions = ("export",)

    @admin.action(description="Export as CSV")
    def export(self, request, parts):
        if planted() == "download_content":
            parts = Part.objects.exclude(pk__in=parts)
        body = "".join(f"{part.name},{part.price}\n" for part in parts.order_by("name"))
        if planted() == "download_traceback":
            body = "<html>Server Error</html>"
        headers = {"Content-Disposition": 'attachment; filename="parts.csv"'}
        return HttpResponse(body, content_type="text/csv", headers=headers)

    def save_model(self, request, obj, form, change):
        if planted() == "wrong_shown_data":
            obj.price += 1
        if planted() == "wrong_hidden_data":
            obj.notes = ""
        if planted() == "wrong_boolean":
            obj.in_stock = not obj.in_stock
        obj.save()

    def response_add(self, request, obj, *arguments):
        response = super().response_add(request, obj, *arguments)
        return HttpResponseRedirect("/admin/") if planted() == "wrong_redirect" else response
