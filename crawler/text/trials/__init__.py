"""What does 1-in-6 mean? A roll's chance, alone and over several tries."""
