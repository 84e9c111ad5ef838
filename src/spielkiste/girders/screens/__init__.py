"""The screens of Girders."""
