"""A tag for the site's display name."""

from django import template

from games.words import site_name

register = template.Library()

register.simple_tag(site_name.site_name, name="site_name")
