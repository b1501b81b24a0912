"""What has happened, and telling people of the part that needs them."""
