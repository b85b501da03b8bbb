from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts import signals  # noqa: PLC0415
        from games.live import pushes  # noqa: PLC0415
        from games.services import administration, announce, erasure, people, reports, statistics  # noqa: PLC0415

        announce.committed.connect(pushes.push_commit)
        # Reports come first: they are found by the chat, which the others move or erase.
        signals.guest_merged.connect(reports.follow_guest)
        signals.deleting.connect(reports.forget_player)
        signals.suspended.connect(administration.unseat_suspended)
        signals.guest_merged.connect(people.merge_guest)
        signals.guest_merged.connect(statistics.merge_statistics)
        signals.deleting.connect(erasure.erase_player)
        signals.renamed.connect(people.show_new_name)
        signals.session_ended.connect(pushes.close_sockets)
