"""What happens: each rule reads the world, rolls, and emits events."""
