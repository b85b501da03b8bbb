from typing import Any

from django import forms
from django.contrib.auth import forms as auth
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext, gettext_lazy

from accounts import names, stock_names
from accounts.limits import RateLimit
from accounts.models import NAME_TAKEN, User
from accounts.services import addresses, moderation
from accounts.signals import renamed

DELETION_ATTEMPTS = RateLimit("delete-account", count=10, seconds=300)
PASSWORD_HELP = gettext_lazy("At least 8 characters, and not easy to guess.")


def validate_new_name(name: str) -> None:
    """Validate a name, and also refuse translated reserved names such as "Gast 1234"."""
    names.validate_name(name)
    if stock_name := stock_names.in_english(name):
        names.validate_name(stock_name)


class NameField(forms.CharField):
    """A player's name, with its spaces and Unicode normalised before validation."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=names.LONGEST_NAME, **kwargs)

    def to_python(self, value: Any) -> str:
        # Truncated only to save work: such a text is refused for its length anyway.
        return names.tidy(str(value or "").strip()[:1000])

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        attrs = {"autocomplete": "username", "autocorrect": "off", "spellcheck": "false"}
        return super().widget_attrs(widget) | attrs


class ErrorsOnFirstPasswordMixin(auth.SetPasswordMixin):  # type: ignore[type-arg]
    """Shows password errors beside the first field, where Django uses the second."""

    def validate_password_for_user(self, user: Any, password_field_name: str = "password2") -> None:  # noqa: S107
        super().validate_password_for_user(user, password_field_name.replace("2", "1"))


class SignUpForm(ErrorsOnFirstPasswordMixin, auth.BaseUserCreationForm[User]):
    username = NameField(
        label=gettext_lazy("Name"),
        validators=[validate_new_name],
        help_text=gettext_lazy("Other players will see this."),
    )
    email = forms.EmailField(
        label=gettext_lazy("E-mail address (optional)"),
        required=False,
        max_length=254,
        help_text=gettext_lazy("For notifications, and to reset a forgotten password."),
        widget=forms.EmailInput(attrs={"autocomplete": "email"}),
    )
    field_order = ["username", "password1", "password2", "email"]

    class Meta:
        model = User
        fields = ["username", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["username"] = self.instance.nickname
        self.fields["password1"].help_text = PASSWORD_HELP
        self.fields["password2"].label = gettext("Password again")
        self.fields["password2"].help_text = ""


class SignInForm(auth.AuthenticationForm):
    username = NameField(
        label=gettext_lazy("Name"), widget=forms.TextInput(attrs={"autofocus": True})
    )
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": gettext_lazy(
            "That name and password do not match. Capitals matter in the password."
        ),
    }

    def get_invalid_login_error(self) -> ValidationError:
        """Give the reason for a suspension, but only if the password is right."""
        user = User.objects.named(self.cleaned_data["username"]).exclude(suspended_for="").first()
        if user and user.check_password(self.cleaned_data["password"]):
            return ValidationError(moderation.suspension_message(user), code="suspended")
        return super().get_invalid_login_error()


class NicknameForm(forms.ModelForm[User]):
    """Sets a guest's nickname. Guests may share one, but none may take an account's name."""

    nickname = NameField(
        label=gettext_lazy("Your name"), required=False, validators=[validate_new_name]
    )

    class Meta:
        model = User
        fields = ["nickname"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["nickname"].widget.attrs["autocomplete"] = "nickname"

    def clean_nickname(self) -> str:
        nickname: str = self.cleaned_data["nickname"]
        if nickname and User.objects.named(nickname).exclude(pk=self.instance.pk).exists():
            raise ValidationError(
                gettext("That name is taken. Pick another, or sign in if it is yours."),
                code="unique",
            )
        return nickname

    def save(self, commit: bool = True) -> User:
        user = super().save(commit=False)
        if commit and self.has_changed():
            with transaction.atomic():
                user.save(update_fields=["nickname"])
                renamed.send(User, user=user)
        return user


class BotForm(forms.Form):
    """Names a new bot account. Bots and people share one set of names."""

    name = NameField(label=gettext_lazy("Name"), validators=[validate_new_name])

    def __init__(self, *args: Any, owner: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.owner = owner
        self.fields["name"].widget.attrs["autocomplete"] = "off"

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        holder = User.objects.named(name).first()
        if holder and holder.owner_id == self.owner.pk:
            words = gettext(
                "You already have that bot. If you have lost its token, make a new one."
            )
            raise ValidationError(words, code="unique")
        if holder:
            raise ValidationError(NAME_TAKEN, code="unique")
        return name


class TokenForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name"),
        max_length=40,
        help_text=gettext_lazy("What it is for, so that you know which to revoke."),
        widget=forms.TextInput(attrs={"autocomplete": "off"}),
    )

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())


class PasswordConfirmationForm(forms.Form):
    """Base class for forms that need the user's current password."""

    password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def __init__(self, *args: Any, user: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        if user.is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise ValidationError(gettext("That is not your password."), code="password_incorrect")


class DeleteAccountForm(PasswordConfirmationForm):
    def clean_password(self) -> None:
        if not DELETION_ATTEMPTS.allow(self.user.pk):
            raise ValidationError(gettext("Too many tries. Wait five minutes."), code="throttled")
        super().clean_password()


class EmailForm(PasswordConfirmationForm):
    """Changes the e-mail address. It asks for the password, as reset links go to that address."""

    email = forms.EmailField(
        label=gettext_lazy("E-mail address"),
        required=False,
        max_length=254,
        help_text=gettext_lazy(
            "For notifications, and to reset a forgotten password. Leave it empty to remove it."
        ),
        widget=forms.EmailInput(attrs={"autocomplete": "email"}),
    )
    field_order = ["email", "password"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["email"] = self.user.email

    def save(self) -> None:
        addresses.change_address(user=self.user, address=self.cleaned_data["email"])


class NewPasswordForm(ErrorsOnFirstPasswordMixin, auth.SetPasswordForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = PASSWORD_HELP
        self.fields["new_password2"].label = gettext("New password again")
        self.fields["new_password2"].help_text = ""


class PasswordChangeForm(NewPasswordForm, auth.PasswordChangeForm):
    pass


class PasswordResetForm(auth.PasswordResetForm):
    email = forms.EmailField(
        label=gettext_lazy("E-mail address"),
        max_length=254,
        widget=forms.EmailInput(attrs={"autocomplete": "email", "autofocus": True}),
    )
