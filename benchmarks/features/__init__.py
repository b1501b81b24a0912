"""Every feature through every face that offers it, on any repository."""
