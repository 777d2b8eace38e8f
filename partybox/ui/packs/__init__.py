"""The host's own words: listing, importing, editing and exporting packs."""
