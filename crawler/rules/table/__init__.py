"""What the people at a table do beside the rules: the referee's hand, and actions of their own."""
