from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts import signals  # noqa: PLC0415
        from games.live import pushes  # noqa: PLC0415
        from games.services import announce, erasure, people, statistics  # noqa: PLC0415

        announce.committed.connect(pushes.push_commit)
        signals.guest_merged.connect(people.merge_guest)
        signals.guest_merged.connect(statistics.merge_statistics)
        signals.deleting.connect(erasure.erase_player)
        signals.renamed.connect(people.show_new_name)
        signals.session_ended.connect(pushes.close_sockets)
