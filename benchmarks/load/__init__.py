"""`bench load`: many people on a site with many trips."""
