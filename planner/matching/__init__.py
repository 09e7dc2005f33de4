"""From a description in free words to the places that fit it: by traits, by words and tags, and by meaning."""
