"""The hand that leads a small child through a level."""
