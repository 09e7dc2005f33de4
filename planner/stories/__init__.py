"""A city's knowledge graph, and what is made of it: answers, related places, themes and tours."""
