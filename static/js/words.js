// Sentences in the page's language, from the catalogue that base.html loads before any module.
// Give each function a literal, so that `makemessages --domain djangojs` finds it.

const { django } = window;

export const { pgettext } = django;

export const gettext = (sentence, values = {}) =>
  django.interpolate(django.gettext(sentence), values, true);

/** The number is the placeholder `count`. */
export const ngettext = (one, many, count) =>
  django.interpolate(django.ngettext(one, many, count), { count: number(count) }, true);

export const number = (value) => value.toLocaleString(document.documentElement.lang);
