from django.db import migrations

import games.models.results.compressed_json

BATCH = 500


def compress(apps, schema_editor):
    reviews = apps.get_model("games", "Review").objects.using(schema_editor.connection.alias)
    stored = reviews.filter(plain_findings__isnull=False).order_by("pk")
    last = 0
    while batch := list(stored.filter(pk__gt=last).values_list("pk", "plain_findings")[:BATCH]):
        for last, findings in batch:
            reviews.filter(pk=last).update(findings=findings, plain_findings=None)


class Migration(migrations.Migration):
    dependencies = [("games", "0018_milestones")]

    operations = [
        migrations.RenameField(model_name="review", old_name="findings", new_name="plain_findings"),
        migrations.AddField(
            model_name="review",
            name="findings",
            field=games.models.results.compressed_json.CompressedJSONField(
                blank=True, editable=False, null=True
            ),
        ),
        migrations.RunPython(compress),
        migrations.RemoveField(model_name="review", name="plain_findings"),
    ]
