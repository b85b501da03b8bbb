"""The sentences of each feature, by message code. `games.words.saying` collects them."""
