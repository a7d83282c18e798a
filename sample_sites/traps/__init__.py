"""Pages that trip an agent up, one for each guard, and healthy pages that look like them."""
