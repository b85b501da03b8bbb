from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import URLPattern, URLResolver, include, path, reverse_lazy

from accounts.admin.users import AdminSignInView
from games.words.site_name import admin_name
from hearts_site.views.doctor import admin_checks, doctor
from hearts_site.views.first_administrator import FirstAdministratorView
from hearts_site.views.manifest import manifest
from hearts_site.views.script_words import script_words
from hearts_site.views.service_worker import service_worker

admin.site.site_header = admin.site.site_title = admin_name
admin.site.site_url = reverse_lazy("home")  # type: ignore[assignment]


def favicon(request: HttpRequest) -> HttpResponse:
    """Redirect to the site's icon, for pages that name none, such as the admin panel's."""
    return redirect(static("icons/favicon.svg"))


handler400 = "hearts_site.views.errors.bad_request"
handler500 = "hearts_site.views.errors.server_error"

pages: list[URLPattern | URLResolver] = [
    path("favicon.ico", favicon, name="favicon"),
    path("manifest.json", manifest, name="manifest"),
    path("service-worker.js", service_worker, name="service_worker"),
    path("words/<slug:language>/<slug:build>.js", script_words, name="script_words"),
    path("doctor/", doctor, name="doctor"),
    path(
        "accounts/administrator/<str:token>/",
        FirstAdministratorView.as_view(),
        name="first_administrator",
    ),
    path("accounts/", include("accounts.urls")),
    path("admin/login/", AdminSignInView.as_view(), name="admin_sign_in"),
    path("admin/checks/", admin.site.admin_view(admin_checks), name="admin_checks"),
    path("admin/", admin.site.urls),
    path("", include("games.urls")),
]
urlpatterns = [path(f"{settings.HEARTS_PREFIX}/"[1:], include(pages))]
