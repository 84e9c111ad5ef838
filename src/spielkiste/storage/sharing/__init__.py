"""The files that tablets at home share with the computer: which they are, how they travel, how changes are joined."""
