"""What every route of the REST API shares: parsing, errors, authentication, throttles and the schema."""
