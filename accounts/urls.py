from django.contrib.auth.views import LogoutView
from django.urls import path

from accounts.views import account, addresses, passwords, preferences, tokens

app_name = "accounts"
urlpatterns = [
    path("", account.account, name="account"),
    path("preferences/", preferences.preferences, name="preferences"),
    path("language/", preferences.set_language, name="language"),
    path("signup/", account.SignUpView.as_view(), name="signup"),
    path("invitation/<str:token>/", account.InvitationView.as_view(), name="invitation"),
    path("login/", account.SignInView.as_view(), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("delete/", account.delete, name="delete"),
    path("tokens/", tokens.page, name="tokens"),
    path("tokens/<int:token_id>/revoke/", tokens.revoke, name="revoke_token"),
    path("email/", addresses.send_link, name="send_confirmation"),
    path("email/<str:token>/", addresses.confirm, name="confirm_address"),
    path("password_change/", passwords.PasswordChangeView.as_view(), name="password_change"),
    path("password_reset/", passwords.PasswordResetView.as_view(), name="password_reset"),
    path(
        "password_reset/done/",
        passwords.PasswordResetDoneView.as_view(),
        name="password_reset_done",
    ),
    path(
        "reset/<uidb64>/<token>/",
        passwords.PasswordResetConfirmView.as_view(),
        name="password_reset_confirm",
    ),
]
