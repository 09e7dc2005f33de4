"""Setting Tripwright up on a machine and running it there: folders, downloads, private services, processes."""
