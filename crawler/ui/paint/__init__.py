"""Drawing. Everything here turns facts into rows of inked text, and knows nothing of Textual."""
