"""The language model, where an operator has set one."""
