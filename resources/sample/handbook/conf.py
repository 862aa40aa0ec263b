# A second manual, which is translated through gettext catalogues as many Sphinx projects are.
project = "Ripple handbook"
language = "en"
locale_dirs = ["locales"]
gettext_compact = False
