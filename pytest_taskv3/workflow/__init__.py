"""The planner, workflows, repair and failure tracking."""
