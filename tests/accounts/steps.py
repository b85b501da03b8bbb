"""What a person does on the account pages."""

from django.contrib.auth import get_user

from tests.support.people import PASSWORD


def signed_in(client):
    user = get_user(client)
    return user if user.is_authenticated else None


def sign_up(client, name, password=PASSWORD, *, url="/accounts/signup/", **fields):
    form = {"username": name, "password1": password, "password2": password, **fields}
    return client.post(url, form)


def sign_in(client, name, password=PASSWORD, *, url="/accounts/login/", **request):
    return client.post(url, {"username": name, "password": password}, **request)


def errors(response):
    return " ".join(text for texts in response.context["form"].errors.values() for text in texts)
