"""Tokens, and the browser sign-ins that they are traded for."""
