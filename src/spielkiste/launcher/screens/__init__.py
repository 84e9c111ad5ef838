"""The screens of the launcher."""
