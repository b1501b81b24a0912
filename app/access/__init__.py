"""Callers and their roles, tokens, and the browser sign-ins that tokens are traded for."""
