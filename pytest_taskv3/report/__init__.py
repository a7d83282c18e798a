"""What people read: snapshots, reports, diffs and exported tests."""
