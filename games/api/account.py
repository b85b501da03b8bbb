from django.http import HttpRequest
from ninja import Field, Router, Schema

from games.api.auth import caller
from games.api.errors import errors

router = Router(tags=["Account"])


class Account(Schema):
    name: str
    bot: bool
    owner: str | None = Field(description="The name of a bot's owner.")


@router.get("account", response={200: Account, **errors()}, summary="Whose token this is")
def account(request: HttpRequest) -> Account:
    user = caller(request)
    owner = user.owner.username if user.owner else None
    return Account(name=user.username, bot=user.is_bot, owner=owner)
