"""The attacks of the bosses: a file for each, the table that lists them, and how they take aim."""
