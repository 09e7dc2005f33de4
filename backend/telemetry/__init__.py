"""Logs, traces and metrics for operators. None of them holds a secret, a share token or a traveller's words."""
