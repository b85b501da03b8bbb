from django.urls import path

from . import faces, invitations, links, page

urlpatterns = [
    path("", page.friends, name="friends"),
    path("change/", page.change, name="friends_change"),
    path("visibility/", page.visibility, name="friends_visibility"),
    path("face/", faces.face, name="face"),
    path("link/", links.replace, name="friend_link_replace"),
    path("link/<slug:link_token>/", links.link, name="friend_link"),
    path("invite/", invitations.invite, name="friends_invite"),
    path("invitations/<int:invitation_id>/", invitations.invitation, name="table_invitation"),
]
