"""Find words that a speaker cut off, where nothing marks them."""
