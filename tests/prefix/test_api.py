from tests.support.api import Api, refusal
from tests.support.bot_accounts import token_of


def test_the_api_and_its_description_are_under_the_prefix(move_to, client, ann):
    move_to("/hearts")
    assert Api(token_of(ann)).get("account").json()["name"] == "Ann"
    assert refusal(Api().get("nothing")) == (404, "no_such_route")
    paths = client.get("/hearts/api/v1/openapi.json").json()["paths"]
    assert "/hearts/api/v1/account" in paths
    page = client.get("/hearts/api/v1/", follow=True).text
    assert "http://testserver/hearts/api/v1/account" in page
    assert 'href="/hearts/api/v1/openapi.json"' in page
