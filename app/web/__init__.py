"""Pages and the JSON API: thin routes over the features."""
