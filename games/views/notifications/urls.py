from django.urls import path

from . import page

urlpatterns = [
    path("", page.notifications, name="notifications"),
    path("notifications.json", page.download, name="notifications_download"),
]
