"""Tools for other agents, over the Model Context Protocol."""
