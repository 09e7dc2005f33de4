"""What each traveller likes, stated and learned."""
