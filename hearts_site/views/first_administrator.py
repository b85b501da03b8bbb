"""Sign-up as the site's first administrator, by the link that `serve` prints."""

from http import HTTPStatus

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpResponse
from django.template.response import TemplateResponse
from django.utils.text import slugify
from django.utils.translation import gettext

from accounts.models import User
from accounts.views.account import SignUpView
from games.services.ops import first_administrator


class FirstAdministratorView(SignUpView):
    template_name = "accounts/first_administrator.html"
    next_page = "admin:index"

    @property
    def token(self) -> str:
        # Drops a full stop that was copied with the link.
        return str(slugify(self.kwargs["token"]))

    def closed_response(self) -> HttpResponse | None:
        if first_administrator.is_valid(self.token):
            return None
        template = "accounts/first_administrator_closed.html"
        return TemplateResponse(self.request, template, status=HTTPStatus.GONE)

    @transaction.atomic
    def sign_up(self, user: User) -> None:
        if not first_administrator.use(self.token):
            raise ValidationError(gettext("This link does not work"))
        user.is_staff = user.is_superuser = True
        super().sign_up(user)
