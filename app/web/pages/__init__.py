"""HTML pages. Every view has a URL, and every form works without JavaScript."""
