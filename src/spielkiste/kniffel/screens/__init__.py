"""The screens of Kniffel."""
