"""The seam to the machine: one protocol, and a back end for each kind of machine that the app runs on."""
