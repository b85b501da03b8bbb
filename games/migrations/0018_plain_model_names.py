from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def rename_permissions(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """RenameModel leaves codenames as they were, so whoever held one would lose it."""
    permissions = apps.get_model("auth", "Permission").objects.using(editor.connection.alias)
    for action in ("add", "change", "delete", "view"):
        permissions.filter(content_type__app_label="games", codename=f"{action}_beacon").update(
            codename=f"{action}_namedlock", name=f"Can {action} named lock"
        )


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_member_gone_since"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.RemoveConstraint("mistakeattempt", "mistake_once"),
        migrations.RenameModel("Analysis", "Review"),
        migrations.RenameModel("Beacon", "NamedLock"),
        migrations.RenameModel("Standby", "WaitlistEntry"),
        migrations.RenameField("namedlock", "lit_at", "touched_at"),
        migrations.RenameField("mistakeattempt", "analysis", "review"),
        migrations.RenameField("game", "coached", "coach_on"),
        migrations.RenameField("seat", "remark", "coach_feedback"),
        migrations.RunPython(rename_permissions, migrations.RunPython.noop),
    ]
