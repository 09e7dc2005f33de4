"""Rate limits."""

from backend.runtime import environment

PLANS_A_MINUTE = environment.number("TRIPWRIGHT_PLANS_A_MINUTE", 120, least=1, most=1_000_000)
SIGN_INS_A_MINUTE = environment.number("TRIPWRIGHT_SIGN_INS_A_MINUTE", 20, least=1, most=1_000_000)
READS_A_MINUTE = environment.number("TRIPWRIGHT_READS_A_MINUTE", 2000, least=1, most=1_000_000)
