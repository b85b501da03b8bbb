"""Site-wide views: errors, the manifest and the scripts' translations."""
