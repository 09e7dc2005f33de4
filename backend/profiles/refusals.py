from backend.api.refusals import Refusals

refusal = Refusals("profiles")
