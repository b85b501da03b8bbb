"""The list of checks."""

from collections.abc import Iterator

from django.http import HttpRequest

from hearts_site.doctor import address, configuration, services, storage
from hearts_site.doctor.findings import Finding, State

# These wait for nothing, so the admin panel's first page runs them while it renders.
QUICK = (configuration.check_settings, storage.check_folder, storage.check_backups)
SLOW = (storage.check_database, services.check_redis, services.check_mail, address.check)


def run(*, slow: bool = True) -> Iterator[Finding]:
    for check in QUICK + SLOW if slow else QUICK:
        yield from check()


def for_page(request: HttpRequest, *, slow: bool) -> dict[str, list[Finding]]:
    """Return the context of admin/_checks.html."""
    found = dict.fromkeys([*configuration.check_request(request), *run(slow=slow)])
    return {
        "faults": [each for each in found if each.state is State.FAULT],
        "others": [each for each in found if each.state is not State.FAULT],
    }
