"""Pictures, lettering and shapes, on a canvas of logical pixels."""
