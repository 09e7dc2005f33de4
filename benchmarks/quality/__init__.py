"""`tripwright bench quality`: what profiles, wishes, other trips and stories change in a plan."""
