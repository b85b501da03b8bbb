from typing import Any

from django.core.management import BaseCommand
from django.template.defaultfilters import pluralize

from hearts_site.doctor import checks
from hearts_site.doctor.findings import State


class Command(BaseCommand):
    help = (
        "Check the settings, disk, database, backups, mail server and the site's own address, "
        "and print each fault with its cure. Changes nothing, and sends no mail."
    )
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        faults = 0
        for finding in checks.run():
            is_fault = finding.state is State.FAULT
            faults += is_fault
            label = "FAULT" if is_fault else finding.state
            self.stdout.write(f"{label:6} {finding.text}", self.style.ERROR if is_fault else None)
            if finding.cure:
                self.stdout.write(f"{'':6} {finding.cure}")
            self.stdout.flush()
        self.stdout.write(f"{faults or 'No'} fault{pluralize(faults)}.")
        if faults:
            raise SystemExit(1)
