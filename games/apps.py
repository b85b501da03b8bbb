# ruff: noqa: PLC0415 (models cannot be imported until the apps are ready)
from django.apps import AppConfig
from django.db.models.signals import post_save
from django.utils.translation import gettext_lazy


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = gettext_lazy("Games")

    def ready(self) -> None:
        from accounts import signals
        from games.admin import log_names
        from games.live.push import commits
        from games.live.push import presence as presence_pushes
        from games.live.sockets import admission
        from games.services import home, lessons
        from games.services.clubs import members
        from games.services.clubs import presence as club_presence
        from games.services.core import announce, presence
        from games.services.duplicate import challenges
        from games.services.friends import accounts as friend_accounts
        from games.services.friends import blocking, invitations, online
        from games.services.ladder import upkeep as ladder
        from games.services.moderation import administration, reports
        from games.services.modes import rematch
        from games.services.notifications import upkeep as notifications
        from games.services.ops import accounts, erasure
        from games.services.puzzles import puzzles, runs
        from games.services.results import solo_ratings, statistics
        from games.services.results.milestones import awarding as milestones
        from games.services.turns import notices

        announce.committed.connect(commits.push_commit)
        announce.committed_privately.connect(commits.push_private_commit)
        announce.saving_turns.connect(notices.update_notifications)
        announce.committed.connect(rematch.show_at_former_table)
        announce.committed.connect(club_presence.on_table_commit)
        announce.committed.connect(invitations.on_table_commit)
        announce.committed.connect(online.on_table_commit)
        announce.committed.connect(home.on_table_commit)
        announce.committed_privately.connect(home.on_table_commit)
        presence.topic_changed.connect(presence_pushes.push_change)
        presence.topic_changed.connect(home.on_topic_change)
        presence.called.connect(presence_pushes.push_call)
        presence.call_withdrawn.connect(presence_pushes.push_withdrawal)
        presence.pages_changed.connect(online.on_pages_change)
        presence.collect_calls.connect(invitations.pending_calls)
        presence.arrived_or_left.connect(club_presence.on_presence_change)
        presence.collect_calls.connect(club_presence.pending_calls)
        signals.renamed.connect(club_presence.on_rename)
        signals.renamed.connect(online.on_profile_change)
        post_save.connect(blocking.on_block_saved, sender="games.Block")
        signals.guest_merged.connect(friend_accounts.merge_guest)
        signals.deleting.connect(friend_accounts.erase_player)
        # Reports come early: they are found by the chat, which later receivers move or erase.
        signals.guest_merged.connect(reports.merge_guest)
        signals.deleting.connect(reports.erase_player)
        # Clubs come before tables, as their locks do.
        signals.suspended.connect(members.replace_organiser)
        signals.deleting.connect(members.delete_memberships)
        signals.deleting.connect(challenges.close_all)
        signals.guest_merged.connect(members.merge_guest)
        signals.suspended.connect(administration.unseat_suspended)
        signals.guest_merged.connect(accounts.merge_guest)
        signals.guest_merged.connect(solo_ratings.merge_guest)
        signals.guest_merged.connect(puzzles.merge_guest)
        signals.guest_merged.connect(runs.merge_guest)
        signals.guest_merged.connect(lessons.merge_guest)
        signals.guest_merged.connect(statistics.merge_guest)
        signals.guest_merged.connect(milestones.merge_guest)
        signals.guest_merged.connect(log_names.merge_guest)
        signals.guest_merged.connect(notifications.merge_guest)
        signals.deleting.connect(erasure.erase_player)
        signals.deleting.connect(ladder.erase_bot)
        signals.deleting.connect(notifications.erase_player)
        signals.renamed.connect(accounts.apply_rename)
        signals.session_ended.connect(commits.close_sockets)
        signals.made_private.connect(admission.close_guest_sockets)
