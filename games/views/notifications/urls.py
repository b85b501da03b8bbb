from django.urls import path

from . import devices, page, unsubscribe

urlpatterns = [
    path("", page.notifications, name="notifications"),
    path("notifications.json", page.download, name="notifications_download"),
    path("devices/", devices.add, name="push_devices"),
    path("devices/remove/", devices.remove, name="remove_push_device"),
    path("unsubscribe/<str:token>/", unsubscribe.unsubscribe, name="unsubscribe"),
]
