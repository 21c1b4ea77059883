"""What every feature shares: settings, look-ups, paging, waiting, concurrency and JSON values."""
