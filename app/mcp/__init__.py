"""The Model Context Protocol server: tools for agents, over the same operations as the pages and the API."""
