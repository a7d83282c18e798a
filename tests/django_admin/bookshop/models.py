from django.db import models


class Author(models.Model):
    name = models.CharField(max_length=100)

    class Meta:
        ordering = ("name",)

    def __str__(self):
        return self.name


class Book(models.Model):
    title = models.CharField(max_length=100)
    author = models.ForeignKey(Author, on_delete=models.CASCADE)
    binding = models.CharField(max_length=10, choices={"hard": "Hardback", "soft": "Paperback"})
    published = models.DateField()

    def __str__(self):
        return self.title
