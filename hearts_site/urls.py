from django.contrib import admin
from django.urls import include, path

from accounts.admin import AdminSignInView

admin.site.site_header = admin.site.site_title = "Hearts administration"

urlpatterns = [
    path("accounts/", include("accounts.urls")),
    path("admin/login/", AdminSignInView.as_view()),
    path("admin/", admin.site.urls),
    path("", include("games.urls")),
]
