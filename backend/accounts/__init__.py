"""Accounts, and the visitors who have none."""
