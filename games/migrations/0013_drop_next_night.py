from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0012_fill_new_fields")]

    operations = [migrations.RemoveField(model_name="club", name="next_night")]
