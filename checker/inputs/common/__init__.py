"""What every reader reads in the same way: cards, numbers, names, rooms, rulings and unread text."""
