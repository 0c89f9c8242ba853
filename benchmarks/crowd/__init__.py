"""What the load benchmark and the fault suite share."""
