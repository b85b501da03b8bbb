from django.contrib import admin
from django.urls import include, path

admin.site.site_header = admin.site.site_title = "Hearts administration"

urlpatterns = [
    path("accounts/", include("accounts.urls")),
    path("admin/", admin.site.urls),
    path("", include("games.urls")),
]
