"""The studies' questions, put to any language in the same way."""
