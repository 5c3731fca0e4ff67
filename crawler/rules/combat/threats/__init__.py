"""combat.threat and combat.answer: foes show what they are about to do, and each class has an answer."""
